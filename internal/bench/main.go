// Bench times Sluice beside the floor, SimPy and the scripted workload, or
// beside another build of itself. They take turns, and each one's best turn
// counts. scripts/bench builds and runs it.
//
// Usage:
//
//	bench peers PROGRAMS PYTHON   the folder PROGRAMS has sluice, floor and scripted
//	bench baseline PROGRAMS       it has sluice and baseline
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"sluice/engine/result"
)

const (
	peerTurns         = 5
	workshopCustomers = 60_000 // for SimPy; that model has no floor
)

var workloads = []struct {
	name      string
	customers int
}{{"mm1", 9_000_000}, {"line10", 1_200_000}, {"mmc1000", 7_600_000}}

// turn is one timed run.
type turn struct{ customers, meanTime, seconds float64 }

type contender struct {
	name  string
	run   func() turn
	speed float64 // customers per CPU second
}

func timed(command ...string) (output []byte, seconds float64) {
	child := exec.Command(command[0], command[1:]...)
	var complaints strings.Builder
	child.Stderr = &complaints
	output, err := child.Output()
	if err != nil {
		log.Fatalf("%s: %v\n%s", strings.Join(command, " "), err, &complaints)
	}
	return output, (child.ProcessState.UserTime() + child.ProcessState.SystemTime()).Seconds()
}

func sluice(programs, name, workload string) func() turn {
	return func() turn {
		output, seconds := timed(filepath.Join(programs, name), "run", "internal/bench/models/"+workload+".json", "--workers", "1", "--json", "-")
		var r result.Result
		if err := json.Unmarshal(output, &r); err != nil {
			log.Fatal(err)
		}
		return turn{r.System.Mean(result.Exited), r.System.Mean(result.TimeInSystem), seconds}
	}
}

// peer times a command that takes a number of customers, less its start-up.
func peer(customers int, command ...string) func() turn {
	return func() turn {
		_, startUp := timed(append(command, "1")...)
		output, seconds := timed(append(command, strconv.Itoa(customers))...)
		mean, err := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
		if err != nil {
			log.Fatal(err)
		}
		return turn{float64(customers), mean, seconds - startUp}
	}
}

func race(workload string, contenders []contender, turns int) {
	for range turns {
		want := 0.0
		for i := range contenders {
			c := &contenders[i]
			got := c.run()
			if i == 0 {
				want = got.meanTime
			}
			if math.Abs(got.meanTime/want-1) > 0.1 {
				log.Fatalf("%s: %s gives a mean time in system of %.3f, and %s %.3f", workload, c.name, got.meanTime, contenders[0].name, want)
			}
			c.speed = max(c.speed, got.customers/got.seconds)
		}
	}
}

func main() {
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "peers":
		compareWithPeers(args[1], args[2])
	case len(args) == 2 && args[0] == "baseline":
		compareWithBaseline(args[1])
	default:
		log.Fatal("usage: bench peers PROGRAMS PYTHON, or bench baseline PROGRAMS")
	}
}

func compareWithPeers(programs, python string) {
	program := func(name string) string { return filepath.Join(programs, name) }
	var rows strings.Builder
	for _, w := range workloads {
		contenders := []contender{
			{name: "floor", run: peer(w.customers, program("floor"), w.name)},
			{name: "SimPy", run: peer(w.customers/20, python, "internal/bench/simpy_peer.py", w.name)},
			{name: "sluice run", run: sluice(programs, "sluice", w.name)},
		}
		if w.name == "mm1" {
			for _, shape := range []string{"server-loop", "process-each"} {
				contenders = append(contenders, contender{name: "script, " + shape, run: peer(w.customers/2, program("scripted"), shape)})
			}
		}
		race(w.name, contenders, peerTurns)
		for _, c := range contenders {
			fmt.Fprintf(&rows, "%s\t%s\t%.0f\t%.3f\t%.1f\n", w.name, c.name, c.speed, c.speed/contenders[0].speed, c.speed/contenders[1].speed)
		}
	}
	workshop := []contender{
		{name: "SimPy", run: peer(workshopCustomers, python, "internal/bench/simpy_peer.py", "workshop")},
		{name: "sluice run", run: sluice(programs, "sluice", "workshop")},
	}
	race("workshop", workshop, peerTurns)
	for _, c := range workshop {
		fmt.Fprintf(&rows, "workshop\t%s\t%.0f\t\t%.1f\n", c.name, c.speed, c.speed/workshop[0].speed)
	}
	printTable("model\tprogram\tcustomers per CPU second\tshare of floor\ttimes SimPy\n" + rows.String())
}

func printTable(rows string) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprint(table, rows)
	if err := table.Flush(); err != nil {
		log.Fatal(err)
	}
}
