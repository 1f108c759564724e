package script_test

import (
	"context"
	"fmt"
	"log"

	"sluice/engine/model"
	"sluice/engine/script"
)

// Cars take a pump, and a lorry takes two. Each then pays at the one till.
func Example_petrolStation() {
	settings := script.Settings{Warmup: 60, Length: 960, Replications: 50, Seed: 1}
	figures, err := script.Run(context.Background(), settings, func(w *script.World) {
		pumps, till, visits := w.Resource("pumps", 4), w.Resource("till", 1), w.Tally("visit")
		gaps, types, paying := w.Stream("gaps"), w.Stream("types"), w.Stream("paying")
		filling := w.Stream("filling").Sampler(model.Time{Dist: model.Triangular, Min: 2, Mode: 3, Max: 7})

		vehicle := func(p *script.Process) {
			arrived, needed := w.Now(), 1
			if types.IntN(10) == 0 {
				needed = 2
			}
			p.Request(pumps, needed)
			p.Work(filling())
			p.Request(till, 1)
			p.Work(paying.Uniform(0.5, 1.5))
			p.Release(till, 1)
			p.Release(pumps, needed)
			visits.Add(w.Now() - arrived)
		}
		w.Activate("road", func(p *script.Process) {
			for {
				p.Work(gaps.Exponential(2))
				w.Activate("vehicle", vehicle)
			}
		})
	})
	if err != nil {
		log.Fatal(err)
	}
	visit := figures["visit.mean"]
	fmt.Printf("a visit takes %.1f ± %.1f minutes\n", visit.Mean, visit.HalfWidth)
	fmt.Printf("the pumps are %.0f%% busy\n", 100*figures["pumps.utilization"].Mean)
	// Output:
	// a visit takes 7.2 ± 0.3 minutes
	// the pumps are 73% busy
}

// A part keeps its station until it has the next, so the slowest sets the pace.
func Example_pipeline() {
	figures, err := script.Run(context.Background(), script.Settings{}, func(w *script.World) {
		stations := []*script.Resource{w.Resource("cut", 1), w.Resource("weld", 1), w.Resource("paint", 1)}
		times := []float64{2, 5, 3}
		for i := 1; i <= 3; i++ {
			w.Activate(fmt.Sprint("part ", i), func(p *script.Process) {
				for at, station := range stations {
					p.Request(station, 1)
					if at > 0 {
						p.Release(stations[at-1], 1)
					}
					p.Work(times[at])
				}
				fmt.Println(p.Name(), "is done at", w.Now())
			})
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("welding is in use for", figures["weld.utilization"].Mean, "of the time")
	// Output:
	// part 1 is done at 10
	// part 2 is done at 15
	// part 3 is done at 20
	// welding is in use for 0.75 of the time
}

// PHOLD is the classic benchmark: each message that a site receives makes it
// send one to a random site after a random delay.
func Example_phold() {
	const sites, messages = 16, 64
	figures, err := script.Run(context.Background(), script.Settings{Length: 1000, Replications: 4, Seed: 1}, func(w *script.World) {
		draws, delays := w.Stream("phold"), w.Tally("delay")
		var received [sites]int
		var send func()
		send = func() {
			site, delay := draws.IntN(sites), 0.1+draws.Exponential(0.9)
			w.ActivateAfter(delay, "message", func(*script.Process) {
				received[site]++
				delays.Add(delay)
				send()
			})
		}
		for range messages {
			send()
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f messages in each time unit\n", figures["delay.count"].Mean/1000)
	// Output: 64 messages in each time unit
}

// A patient passes through all five states.
func Example_fiveStates() {
	_, err := script.Run(context.Background(), script.Settings{}, func(w *script.World) {
		room := w.Resource("room", 1)
		var patient *script.Process
		show := func() { fmt.Println(w.Now(), patient.State()) }

		w.Activate("doctor", func(p *script.Process) {
			p.Request(room, 1)
			show() // Due to arrive.
			p.Work(2)
			show() // Waiting for the room.
			p.Release(room, 1)
			p.Work(1)
			show() // Waiting to be called.
			patient.Reactivate()
			p.Work(1)
			show() // Gone.
		})
		patient = w.ActivateAfter(1, "patient", func(p *script.Process) {
			show()
			p.Request(room, 1)
			p.Suspend()
		})
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 0 pending
	// 1 active
	// 2 blocked
	// 3 holding
	// 4 non-existent
}
