package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unpack(name string, data []byte) (files []file) {
	if strings.HasSuffix(name, ".zip") {
		for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			files = append(files, file{f.Name, f.Mode(), must(io.ReadAll(must(f.Open())))})
		}
		return files
	}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		files = append(files, file{header.Name, fs.FileMode(header.Mode), must(io.ReadAll(r))})
	}
	return files
}

func TestAnArchiveHoldsOneFolderAndAProgramThatMayRun(t *testing.T) {
	for want, zipped := range map[string]bool{"a.zip": true, "a.tar.gz": false} {
		a := archive{"a", time.Unix(1e9, 0), zipped, []file{{"jostle", 0o755, []byte("code")}, {"LICENSE", 0o644, []byte("MIT")}}}
		name, data, err := a.pack()
		if err != nil || name != want {
			t.Fatalf("got %s and %v, want %s", name, err, want)
		}
		if got := unpack(name, data); !reflect.DeepEqual(got, []file{{"a/jostle", 0o755, []byte("code")}, {"a/LICENSE", 0o644, []byte("MIT")}}) {
			t.Errorf("%s holds %v", name, got)
		}
	}
}
