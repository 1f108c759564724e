package store

import (
	"encoding/binary"
	"maps"
	"slices"
)

// What little must be known of bbolt's pages. A page begins with its number
// (8 bytes), flags (2), count of elements (2) and count of overflow pages (4).
const (
	pageHead      = 16
	branchFlag    = 1
	branchElement = 16 // ends with the number of the page below
	boltMagic     = 0xED0CDAED

	// SniffLength is how many of a file's first bytes IsDatabase needs.
	SniffLength = pageHead + 12

	// deepest is more levels of branches than any project has.
	deepest = 16
)

var order = binary.NativeEndian

// IsDatabase reports whether a file that begins with head is a bbolt database.
func IsDatabase(head []byte) bool {
	return len(head) >= SniffLength && order.Uint32(head[pageHead:]) == boltMagic
}

// hasOurPages recognises a project that was cut off before its first record.
func hasOurPages(head []byte) bool {
	return IsDatabase(head) && order.Uint32(head[pageHead+8:]) == pageSize
}

// hasLoop reports whether a branch page leads back to itself. bbolt would
// follow it until the stack overflowed, which no guard can catch.
func hasLoop(data []byte, size int) bool {
	if size < pageSize {
		return true
	}
	branches := map[uint64][]uint64{}
	room := len(data) / branchElement // real branches do not overlap
	for at := 0; at+pageHead <= len(data); at += size {
		page, number := data[at:], uint64(at/size)
		if order.Uint64(page) != number || order.Uint16(page[8:]) != branchFlag {
			continue
		}
		count := int(order.Uint16(page[10:]))
		if room -= count; room < 0 || pageHead+count*branchElement > len(page) {
			return true
		}
		for i := range count {
			branches[number] = append(branches[number], order.Uint64(page[pageHead+i*branchElement+8:]))
		}
	}
	// Take away the lowest branches, level by level. Only a loop remains.
	isBranch := func(number uint64) bool { return branches[number] != nil }
	for range deepest {
		maps.DeleteFunc(branches, func(_ uint64, below []uint64) bool { return !slices.ContainsFunc(below, isBranch) })
	}
	return len(branches) > 0
}
