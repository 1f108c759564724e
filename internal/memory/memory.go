// Package memory knows how much memory this program may use, so that work which
// cannot fit is refused before it starts.
package memory

import (
	"math"
	"runtime/debug"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// Room is the most bytes that Go may hold here, by the least of the machine's
// memory, the cap of a container or a cluster's job, and ulimit.
func Room() int64 { return room() }

var room = sync.OnceValue(func() int64 {
	least := uint64(math.MaxInt64)
	for _, limit := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup, fromUlimit} {
		if bytes, err := limit(); err == nil {
			least = min(least, bytes)
		}
	}
	return int64(least / 10 * 8) // the rest is for code, threads and gaps in the heap
})

// KeepWithinCap makes the collector work harder near the cap, where otherwise
// it would let the heap grow to twice what is in use.
func KeepWithinCap() { debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(Room(), leastRoom))) }

// leastRoom keeps a tiny cap from making the collector run all the time.
const leastRoom = 64 << 20
