package splat

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

const gzipMagic = "\x1f\x8b\x08"

type format int

const (
	unknown format = iota
	ply
	dotSplat
	gzipSPZ
	zstdSPZ
	zippedSOG
	looseSOG
	glb
	gltfJSON
)

// decoders read each format, and leave its numbers in the file's own axes.
var decoders = [...]func(source) (File, error){
	unknown: refuse, ply: decodePLY, dotSplat: decodeDotSplat, gzipSPZ: decodeGzipSPZ, zstdSPZ: decodeZstdSPZ,
	zippedSOG: decodeZippedSOG, looseSOG: decodeLooseSOG, glb: decodeGLTF, gltfJSON: decodeGLTF,
}

// Is reports cheaply whether a path is one for [Load], and not a mesh, a scene or
// anything else. It may still be broken. Every PLY and every folder is one, so that Load
// can say what else it holds, and so is a glTF that has both splats and triangles.
func Is(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".ply", ".splat", ".spz", ".sog":
		return true
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // to look into a pipe would use it up
		return err == nil && info.IsDir()
	}
	src, err := openSource(path)
	if err != nil {
		return false
	}
	defer src.close()
	switch src.recognize() {
	case unknown:
		return false
	case gltfJSON:
		return contains(src.from(0), `"`+gltfExtension+`"`)
	case glb:
		var header struct{ Magic, Version, Length, JSONLength uint32 }
		r := src.from(0)
		return binary.Read(r, little, &header) == nil && contains(io.LimitReader(r, int64(header.JSONLength)), `"`+gltfExtension+`"`)
	case zippedSOG:
		open, err := zipFolder(src, sogIndex)
		if err != nil {
			return false
		}
		index, _, err := open(sogIndex)
		return err == nil && index.Close() == nil
	}
	return true
}

// contains looks through a stream for a word, a page at a time.
func contains(r io.Reader, word string) bool {
	buffered := bufio.NewReaderSize(r, pageSize)
	for {
		page, err := buffered.Peek(pageSize)
		if found := bytes.Contains(page, []byte(word)); found || err != nil {
			return found
		}
		_, _ = buffered.Discard(pageSize - len(word)) // they have been read already
	}
}

// recognize goes by the content, and failing that by the name.
func (s source) recognize() format {
	start := s.start(1024)
	begins := func(magic string) bool { return bytes.HasPrefix(start, []byte(magic)) }
	switch {
	case begins("ply\n"), begins("ply\r"), begins("ply "), begins("\ufeffply"):
		return ply
	case begins(spzMagic):
		return zstdSPZ
	case begins(gzipMagic) && s.unpacksTo(spzMagic):
		return gzipSPZ
	case begins("PK\x03\x04"):
		return zippedSOG
	case begins("glTF"):
		return glb
	case startsLikeDotSplat(start, true):
		return dotSplat
	case bytes.HasPrefix(trimJSON(start), []byte("{")) && !bytes.Contains(start, []byte{0}):
		if s.isSOGIndex() {
			return looseSOG
		}
		return gltfJSON
	case (s.path == "" || s.named(".splat")) && startsLikeDotSplat(start, false) && s.stranger() == "":
		return dotSplat
	}
	return unknown
}

func (s source) named(extension string) bool {
	return strings.EqualFold(filepath.Ext(s.path), extension)
}

// unpacksTo reports whether a gzip stream begins with some bytes, or is cut off before it can tell.
func (s source) unpacksTo(magic string) bool {
	var start []byte
	stream, err := gzip.NewReader(io.NewSectionReader(s, 0, pageSize))
	if err == nil {
		start, err = readAll(stream, int64(len(magic)))
	}
	return string(start) == magic || err != nil && s.Size() < pageSize && (s.path == "" || s.named(".spz"))
}

func (s source) isSOGIndex() bool {
	var keys struct{ Means, Quats, LODLevels json.RawMessage }
	if s.Size() > maxSOGIndex || json.Unmarshal(trimJSON(s.start(maxSOGIndex)), &keys) != nil {
		return filepath.Base(s.path) == sogIndex
	}
	return keys.Means != nil && keys.Quats != nil || keys.LODLevels != nil
}

// strangers are what is most often found in place of splats, by how it begins.
var strangers = []struct{ start, name string }{
	{gzipMagic, "compressed with gzip, and not SPZ: unpack it first"},
	{"version https://git-lfs", "a Git LFS pointer"}, {"<!DOCTYPE", "a web page"}, {"<!doctype", "a web page"}, {"<html", "a web page"},
	{"LASF", "a LAS point cloud"}, {"# .PCD", "a PCD point cloud"}, {"ASTM-E57", "an E57 point cloud"},
}

func (s source) stranger() string {
	start := s.start(32)
	for _, other := range strangers {
		if bytes.HasPrefix(start, []byte(other.start)) {
			return other.name
		}
	}
	return ""
}

func refuse(src source) (File, error) {
	const unread = "the file is not PLY, .splat, SPZ, SOG or glTF splats"
	switch name := src.stranger(); {
	case name != "":
		return File{}, fmt.Errorf("%s: it is %s", unread, name)
	case src.Size() == 0:
		return File{}, errNoSplats
	case src.Size() < record:
		return File{}, fmt.Errorf("%s, or it is truncated: it has %d bytes", unread, src.Size())
	}
	return File{}, errors.New(unread)
}
