package grant

import (
	"math/rand/v2"
	"testing"
	"time"
)

// counter keeps a line of requests before one service.
type counter struct {
	Desk
	staff   Resource
	serving *Request
	askNext func(*Request)
}

// newCounter draws each request's priority, or else its size, from this many.
func newCounter(line, variety int, ofSizes bool) *counter {
	c := &counter{staff: Resource{ByPriority: true, Preempt: true}}
	c.Resize(&c.staff, 2*variety)
	random := rand.New(rand.NewPCG(1, 1))
	var ticket uint64
	c.askNext = func(q *Request) {
		priority, units := random.IntN(variety), 2*variety
		if ofSizes {
			priority, units = 0, units-priority
		}
		ticket++
		q.Standing, q.Claims = Standing{Priority: priority, Ticket: ticket}, append(q.Claims[:0], Claim{Resource: &c.staff, Units: units})
		c.File(q)
	}
	for range line {
		c.askNext(new(Request))
	}
	c.meetAll()
	return c
}

func (c *counter) serve(count int) {
	for range count {
		q := c.serving
		c.EndService(q)
		c.askNext(q)
		c.meetAll()
	}
}

func (c *counter) meetAll() {
	for q := c.NextToMeet(); q != nil; q = c.NextToMeet() {
		for _, victim := range c.Meet(q) {
			c.File(victim)
		}
		c.serving = q
	}
}

func TestIdleDemandsAreForgotten(t *testing.T) {
	c := newCounter(100, 1<<29, false)
	c.serve(10_000)
	if allocations := testing.AllocsPerRun(1, func() { c.serve(10_000) }); allocations > 0 {
		t.Errorf("%v allocations in 10,000 requests", allocations)
	}
	if made := len(c.demands.all) + len(c.demands.spare); made > 2*100 {
		t.Errorf("%d demands are kept for 100 requests", made)
	}
}

// BenchmarkScale gives the cost of a request among 10,000 priorities, or sizes,
// over that among one. They take turns, and each side's best turn counts.
func BenchmarkScale(b *testing.B) {
	for _, name := range []string{"priorities", "sizes"} {
		b.Run(name, func(b *testing.B) {
			const line, turn = 10_000, 20_000
			counters := []*counter{newCounter(line, 1, name == "sizes"), newCounter(line, 10_000, name == "sizes")}
			best := []time.Duration{time.Hour, time.Hour}
			for b.Loop() {
				for i, c := range counters {
					start := time.Now()
					c.serve(turn)
					best[i] = min(best[i], time.Since(start))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(best[0])/turn, "ns/request")
			b.ReportMetric(float64(best[1])/float64(best[0]), "many/one")
		})
	}
}
