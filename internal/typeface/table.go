package typeface

import (
	"slices"
	"sort"
)

// table is a part of a font file, from some place to the end. Past that it reads
// as zeros, so a damaged table is merely an empty one.
type table []byte

func (t table) u16(at int) int {
	if at < 0 || at > len(t)-2 {
		return 0
	}
	return int(t[at])<<8 | int(t[at+1])
}

func (t table) u32(at int) int64 { return int64(t.u16(at))<<16 | int64(t.u16(at+2)) }

func (t table) from(offset int64) table { return t[min(offset, int64(len(t))):] }

// follow returns the table whose 16-bit offset is at a place in t.
func (t table) follow(at int) table { return t.from(int64(t.u16(at))) }

// find returns the place of the first record whose key is at least the one given.
// The records, of a size in bytes, follow their count at a place in t, and are
// sorted by the key at an offset in each.
func (t table) find(count, size, offset, key int) (place int, ok bool) {
	i := sort.Search(t.u16(count), func(i int) bool { return t.u16(count+2+i*size+offset) >= key })
	return count + 2 + i*size, i < t.u16(count)
}

func tag(name string) int64 { return table(name).u32(0) }

const headerSize, entrySize = 12, 16

// entries returns the list of the tables of a file's first font, or false if it
// does not lie within the file.
func entries(file table) (table, bool) {
	header := file
	if file.u32(0) == tag("ttcf") {
		header = file.from(file.u32(headerSize))
	}
	end := headerSize + header.u16(4)*entrySize
	if len(header) < end {
		return nil, false
	}
	return header[headerSize:end], true
}

// directory returns the tables of a file's first font by their tags, or false if
// one does not lie within the file.
func directory(file table) (map[int64]table, bool) {
	list, whole := entries(file)
	tables := map[int64]table{}
	for entry := range slices.Chunk(list, entrySize) {
		start, end := entry.u32(8), entry.u32(8)+entry.u32(12)
		if end > int64(len(file)) {
			return nil, false
		}
		tables[entry.u32(0)] = file[start:end]
	}
	return tables, whole
}

// hide gives a table a tag that means nothing, and keeps the list in order.
func hide(file table, name string) {
	list, _ := entries(file)
	for entry := range slices.Chunk(list, entrySize) {
		if entry.u32(0) == tag(name) {
			entry[3]++
		}
	}
}
