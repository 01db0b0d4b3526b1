package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"time"
)

// An archive holds one folder. Its bytes depend on nothing but these fields, so anyone can check a release by building it again.
type archive struct {
	folder string
	time   time.Time
	zipped bool
	files  []file
}

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// pack returns the archive's own name and content.
func (a archive) pack() (name string, _ []byte, err error) {
	var out bytes.Buffer
	if a.zipped {
		name, err = a.folder+".zip", a.writeZip(&out)
	} else {
		name, err = a.folder+".tar.gz", a.writeTar(&out)
	}
	return name, out.Bytes(), err
}

func (a archive) writeZip(to io.Writer) error {
	w := zip.NewWriter(to)
	for _, f := range a.files {
		header := &zip.FileHeader{Name: a.folder + "/" + f.name, Method: zip.Deflate, Modified: a.time}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return w.Close()
}

func (a archive) writeTar(to io.Writer) error {
	compressed := gzip.NewWriter(to)
	w := tar.NewWriter(compressed)
	for _, f := range a.files {
		if err := w.WriteHeader(&tar.Header{Name: a.folder + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: a.time}); err != nil {
			return err
		}
		if _, err := w.Write(f.data); err != nil {
			return err
		}
	}
	return cmp.Or(w.Close(), compressed.Close())
}
