// Floor holds one special-purpose event loop for each benchmark workload: the
// limit that a general simulation engine is held against.
//
// Every loop keeps a clock, selects the next event, draws a service time when
// service starts, and carries each customer's arrival stamp to its departure.
// None uses the Lindley recursion or relies on memorylessness, so each would
// stay correct with any other distribution. Runs start empty, with no warm-up.
//
// Usage: floor mm1|line10|mmc1000 CUSTOMERS. It prints the mean time in system.
package main

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"strconv"
)

// never is the time of an event that is not scheduled.
const never = math.MaxFloat64

// ring is an unbounded FIFO queue of arrival stamps.
type ring struct {
	stamps     []float64 // the length is a power of two
	head, tail int       // running counts of pops and pushes
}

func newRing() ring      { return ring{stamps: make([]float64, 256)} }
func (r *ring) len() int { return r.tail - r.head }

func (r *ring) push(stamp float64) {
	if r.tail-r.head == len(r.stamps) {
		// With two copies end to end, the wider mask finds every stamp.
		r.stamps = append(r.stamps, r.stamps...)
	}
	r.stamps[r.tail&(len(r.stamps)-1)] = stamp
	r.tail++
}

func (r *ring) pop() float64 {
	r.head++
	return r.stamps[(r.head-1)&(len(r.stamps)-1)]
}

// mm1 has arrival rate 0.9 and one server of mean 1 (theory: 10). Only two
// events can be pending, so selection is one comparison.
func mm1(rng *rand.Rand, customers int) float64 {
	const meanGap = 1 / 0.9
	system := newRing() // the head is in service
	arrival, departure, total := rng.ExpFloat64()*meanGap, never, 0.0
	for done := 0; done < customers; {
		if arrival < departure {
			now := arrival
			arrival = now + rng.ExpFloat64()*meanGap
			system.push(now)
			if system.len() == 1 {
				departure = now + rng.ExpFloat64()
			}
			continue
		}
		now := departure
		total += now - system.pop()
		done++
		departure = never
		if system.len() > 0 {
			departure = now + rng.ExpFloat64()
		}
	}
	return total / float64(customers)
}

// line10 has arrival rate 0.6 and ten servers of mean 1 in series, with three
// waiting places before all but the first, and blocking after service. Nobody
// overtakes, so one ring holds all stamps and each station needs only a count.
func line10(rng *rand.Rand, customers int) float64 {
	const (
		meanGap  = 1 / 0.6
		last     = 10    // stations are 1..last; slot 0 is the arrival stream
		capacity = 3 + 1 // waiting places and the server
		slotMask = 15
		idle     = math.MaxUint64
	)
	var (
		due     [slotMask + 1]float64 // time of each slot's pending event
		key     [slotMask + 1]uint64  // the same as a sort key, or idle
		count   [slotMask + 1]int     // customers at each station
		blocked [slotMask + 1]bool    // service is over but the next station is full
	)
	// Non-negative floats sort like their bits. With the slot in the lowest four
	// bits, a branch-free minimum finds the next event. Times within 16 ulps may
	// be taken in slot order; due keeps the exact time.
	schedule := func(slot int, at float64) {
		due[slot], key[slot] = at, math.Float64bits(at)&^slotMask|uint64(slot)
	}
	for slot := range key {
		key[slot] = idle
	}
	schedule(0, rng.ExpFloat64()*meanGap)
	system, total := newRing(), 0.0
	for done := 0; done < customers; {
		at := int(earliest(&key) & slotMask)
		now := due[at]
		key[at] = idle
		if at == 0 {
			system.push(now)
			schedule(0, now+rng.ExpFloat64()*meanGap)
		} else if count[at+1] == capacity {
			blocked[at] = true
			continue
		}
		if at == last {
			total += now - system.pop()
			done++
		} else if count[at+1]++; count[at+1] == 1 {
			schedule(at+1, now+rng.ExpFloat64())
		}
		// The freed place lets blocked customers upstream move up in turn.
		for ; at > 0; at-- {
			if blocked[at-1] {
				blocked[at-1] = false // one left and one entered: same count
				schedule(at, now+rng.ExpFloat64())
				continue
			}
			if count[at]--; count[at] > 0 {
				schedule(at, now+rng.ExpFloat64())
			}
			break
		}
	}
	return total / float64(customers)
}

// earliest is the least of line10's eleven keys. Inlined, its result would feed
// an address, and the compiler would use branches in place of conditional moves.
//
//go:noinline
func earliest(k *[16]uint64) uint64 {
	return min(min(min(k[0], k[1], k[2]), min(k[3], k[4], k[5])), min(min(k[6], k[7], k[8]), min(k[9], k[10])))
}

// mmc1000 has arrival rate 950 and 1000 servers of mean 1 (theory: 1.0014).
// Departures wait in a calendar queue whose slices are tuned to this event rate,
// with a bitmap to skip the empty ones.
func mmc1000(rng *rand.Rand, customers int) float64 {
	const (
		meanGap       = 1.0 / 950
		servers       = 1000
		slicesPerUnit = 4096
		buckets       = 1 << 14 // later slices wrap around and reuse a bucket
		none          = 0
	)
	type server struct {
		due, arrived float64
		next         uint16 // in its bucket's list, sorted by due, or the idle list
	}
	var (
		pool     [servers + 1]server // pool[none] ends every list
		first    [buckets]uint16
		occupied [buckets / 64]uint64
		cursor   int // no departure is due in an earlier slice
		idle     uint16
	)
	pool[none].due = never
	for id := uint16(1); id <= servers; id++ {
		pool[id].next, idle = idle, id
	}
	start := func(id uint16, arrived, due float64) {
		bucket := uint(int(due*slicesPerUnit)) % buckets
		link := &first[bucket]
		for pool[*link].due <= due {
			link = &pool[*link].next
		}
		pool[id], *link = server{due, arrived, *link}, id
		occupied[bucket/64] |= 1 << (bucket % 64)
	}
	waiting, arrival, total := newRing(), rng.ExpFloat64()*meanGap, 0.0
	for done := 0; done < customers; {
		bucket := uint(cursor) % buckets
		skip := min(bits.TrailingZeros64(occupied[bucket/64]>>(bucket%64)), 63-int(bucket%64))
		bucket += uint(skip)
		id, sliceEnd := first[bucket], float64(cursor+skip+1)/slicesPerUnit
		switch due := pool[id].due; {
		case arrival < due && arrival < sliceEnd:
			now := arrival
			arrival, cursor = now+rng.ExpFloat64()*meanGap, int(now*slicesPerUnit)
			if id = idle; id == none {
				waiting.push(now)
			} else {
				idle = pool[id].next
				start(id, now, now+rng.ExpFloat64())
			}
		case due < sliceEnd:
			now := due
			cursor += skip
			total += now - pool[id].arrived
			done++
			if first[bucket] = pool[id].next; first[bucket] == none {
				occupied[bucket/64] &^= 1 << (bucket % 64)
			}
			if waiting.len() > 0 {
				start(id, waiting.pop(), now+rng.ExpFloat64())
			} else {
				pool[id].next, idle = idle, id
			}
		default: // nothing more happens in this slice
			cursor += skip + 1
		}
	}
	return total / float64(customers)
}

func main() {
	workloads := map[string]func(*rand.Rand, int) float64{"mm1": mm1, "line10": line10, "mmc1000": mmc1000}
	if len(os.Args) == 3 {
		simulate := workloads[os.Args[1]]
		customers, err := strconv.Atoi(os.Args[2])
		if simulate != nil && err == nil && customers > 0 {
			fmt.Println(simulate(rand.New(rand.NewPCG(1, 2)), customers))
			return
		}
	}
	fmt.Fprintln(os.Stderr, "usage: floor mm1|line10|mmc1000 CUSTOMERS")
	os.Exit(2)
}
