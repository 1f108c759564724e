// Scripted is the mm1 workload written with package script, in two shapes.
//
// Usage: scripted server-loop|process-each CUSTOMERS. It prints the mean time in system.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strconv"

	"sluice/engine/kernel"
	"sluice/engine/script"
)

const arrivalRate = 0.9

// serverLoop has the shape of the SimPy version: two long-lived processes, and
// a customer who is only an arrival time.
func serverLoop(w *script.World) {
	draws, times := w.Stream("draws"), w.Tally("time")
	var line []float64
	server := w.Activate("server", func(p *script.Process) {
		for {
			for i := 0; i < len(line); i++ {
				p.Work(draws.Exponential(1))
				times.Add(w.Now() - line[i])
			}
			line = line[:0]
			p.Suspend()
		}
	})
	w.Activate("source", func(p *script.Process) {
		for {
			p.Work(draws.Exponential(1 / arrivalRate))
			line = append(line, w.Now())
			if server.State() == kernel.Holding {
				server.Reactivate()
			}
		}
	})
}

// processEach has a process for each customer, who requests the server.
func processEach(w *script.World) {
	draws, times, server := w.Stream("draws"), w.Tally("time"), w.Resource("server", 1)
	customer := func(p *script.Process) {
		arrived := w.Now()
		p.Request(server, 1)
		p.Work(draws.Exponential(1))
		p.Release(server, 1)
		times.Add(w.Now() - arrived)
	}
	w.Activate("source", func(p *script.Process) {
		for {
			p.Work(draws.Exponential(1 / arrivalRate))
			w.Activate("customer", customer)
		}
	})
}

func main() {
	shapes := map[string]func(*script.World){"server-loop": serverLoop, "process-each": processEach}
	if len(os.Args) != 3 || shapes[os.Args[1]] == nil {
		log.Fatal("usage: scripted server-loop|process-each CUSTOMERS")
	}
	customers, err := strconv.ParseFloat(os.Args[2], 64)
	if err != nil {
		log.Fatal(err)
	}
	figures, err := script.Run(context.Background(), script.Settings{Length: customers / arrivalRate, Seed: 1}, shapes[os.Args[1]])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(figures["time.mean"].Mean)
}
