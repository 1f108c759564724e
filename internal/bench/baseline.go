package main

import (
	"fmt"
	"strings"
)

const baselineTurns = 10

// compareWithBaseline gives the CPU time that sluice takes over that of another build.
func compareWithBaseline(programs string) {
	var rows strings.Builder
	for _, w := range workloads {
		contenders := []contender{
			{name: "baseline", run: sluice(programs, "baseline", w.name)},
			{name: "sluice run", run: sluice(programs, "sluice", w.name)},
		}
		race(w.name, contenders, baselineTurns)
		before, now := contenders[0].speed, contenders[1].speed
		fmt.Fprintf(&rows, "%s\t%.0f\t%.0f\t%+.1f%%\n", w.name, before, now, 100*(before/now-1))
	}
	printTable("model\tbaseline, customers per CPU second\tthis checkout\tchange in time\n" + rows.String())
}
