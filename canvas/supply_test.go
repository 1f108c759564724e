package canvas

import (
	"testing"

	"sluice/engine/model"
)

const lineLinks = "arrivals>entry entry>queue queue>process process>exit"

func TestFourDropsAndThreeLinksRun(t *testing.T) {
	d := row(model.Arrivals, model.Queue, model.Process, model.Exit)
	wantSaid(t, oneStep(t, d, func() { chain(d, "arrivals", "queue") }), "Added an Entry")
	chain(d, "queue", "process", "exit")
	wantLinks(t, d, lineLinks)
	wantSound(t, d)
	wantEqual(t, "warnings", len(d.Model().Check()), 0)
}

func TestArrivalsToProcessGetsAnEntryAndAQueue(t *testing.T) {
	d := row(model.Arrivals, model.Process, model.Exit)
	wantSaid(t, oneStep(t, d, func() { chain(d, "arrivals", "process") }), "Added a Queue")
	chain(d, "process", "exit")
	wantLinks(t, d, lineLinks)
	wantSound(t, d)
	for _, l := range d.Model().Links {
		from, to := d.Model().Node(l.From), d.Model().Node(l.To)
		if *from.Y != *to.Y || *from.X >= *to.X {
			t.Errorf("%s and %s are not in a row", l.From, l.To)
		}
	}
}

func TestEntryToProcessThroughAPathGetsAQueue(t *testing.T) {
	d := row(model.Arrivals, model.Path, model.Process, model.Exit)
	chain(d, "arrivals", "path", "process", "exit")
	wantLinks(t, d, "arrivals>entry entry>queue queue>path path>process process>exit")
	wantSound(t, d)
}

func TestCapacityBehindAnEntryTurnsAway(t *testing.T) {
	d := line()
	wantSaid(t, oneStep(t, d, func() { set(t, d, "queue.capacity", "12") }), "Turned away")
	set(t, d, "queue.capacity", "14")
	wantLinks(t, d, lineLinks+" queue>turned_away:overflow")
	wantSound(t, d)

	set(t, d, "queue.capacity", "unlimited")
	wantLinks(t, d, lineLinks)
	wantEqual(t, "nodes", len(d.Model().Nodes), 5)
}

func TestCapacityBeforeTheLinkTurnsAwayToo(t *testing.T) {
	d := row(model.Arrivals, model.Queue)
	set(t, d, "queue.capacity", "12")
	wantLinks(t, d, "")
	chain(d, "arrivals", "queue")
	wantLinks(t, d, "arrivals>entry entry>queue queue>turned_away:overflow")
}

func TestExclusiveBehindAnEntryGetsAQueue(t *testing.T) {
	d := line()
	d.TurnAway("queue")
	wantValue(t, d, "queue.capacity", "10")
	oneStep(t, d, func() { d.MakeExclusive("queue") })
	wantLinks(t, d, "arrivals>entry entry>queue_2 queue_2>queue queue>process process>exit")
	wantSound(t, d)
}

func TestPatienceComesAndGoesWithItsLink(t *testing.T) {
	d := line()
	wantSaid(t, oneStep(t, d, func() { set(t, d, "queue.patience", "5") }), "Gave up")
	wantLinks(t, d, lineLinks+" queue>gave_up:renege")
	wantSound(t, d)
	d.Edit("Clear", func(m *model.Model) { m.Node("queue").Patience = nil })
	wantLinks(t, d, lineLinks)
	wantSound(t, d)
}

func TestANewRoleReplacesTheOldLinkOfThatRole(t *testing.T) {
	d := line()
	set(t, d, "queue.capacity", "3")
	chain(d, "queue", "exit")
	d.Select(Selection{Links: []int{5}})
	oneStep(t, d, func() { d.Edit("Role", func(m *model.Model) { m.Links[5].Role = model.Overflow }) })
	wantLinks(t, d, lineLinks+" queue>exit:overflow")
	wantSelected(t, d, Selection{Links: []int{4}})
	wantSound(t, d)

	d.Edit("Role", func(m *model.Model) { m.Links[4].Role = model.Renege })
	wantSound(t, d)
	d.Edit("Role", func(m *model.Model) { m.Links[len(m.Links)-1].Role = model.Ordinary })
	wantSound(t, d)
}

func TestTablesAreKeptComplete(t *testing.T) {
	d := line()
	chain(d, "process", "queue")
	set(t, d, "process.to.queue.weight", "20")
	const table = "arrivals>entry entry>queue queue>process process>exit=80 process>queue=20"
	wantLinks(t, d, table)

	d.Edit("Add", func(m *model.Model) { m.Nodes = append(m.Nodes, model.Node{ID: "scrap", Kind: model.Exit}) })
	wantSaid(t, oneStep(t, d, func() { chain(d, "process", "scrap") }), "weight")
	wantLinks(t, d, table+" process>scrap=50")
	wantSound(t, d)
}

func TestChoosingATableGivesEqualWeights(t *testing.T) {
	d := line()
	chain(d, "process", "queue")
	set(t, d, "process.routing", "table")
	wantLinks(t, d, "arrivals>entry entry>queue queue>process process>exit=50 process>queue=50")
}

func TestReworkJoinsTheQueueInsteadOfDeadlocking(t *testing.T) {
	d := row(model.Arrivals, model.Process, model.Process, model.Exit)
	chain(d, "arrivals", "process", "process_2", "exit")
	wantSaid(t, oneStep(t, d, func() { chain(d, "process_2", "process") }), "deadlock")
	wantLinks(t, d, "arrivals>entry entry>queue queue>process process>process_2 process_2>exit process_2>queue")
}

func TestOldProblemsAreLeftToTheUser(t *testing.T) {
	d := open(t, `{"nodes": [{"id": "a", "kind": "arrivals", "every": 5}, {"id": "p", "kind": "process", "time": 1}],
		"links": [{"from": "a", "to": "p"}]}`)
	set(t, d, "p.time", "2")
	wantLinks(t, d, "a>p")
}

func TestMendsMakeABrokenModelRun(t *testing.T) {
	d := open(t, `{"run": {"length": 100}, "nodes": [
		{"id": "a", "kind": "arrivals", "every": 5}, {"id": "p", "kind": "process", "time": 1},
		{"id": "q", "kind": "queue", "patience": 3}, {"id": "r", "kind": "process", "time": 1},
		{"id": "s", "kind": "process", "time": 1, "routing": "rotate"}, {"id": "x", "kind": "exit"}],
		"links": [{"from": "a", "to": "p"}, {"from": "q", "to": "q"}, {"from": "p", "to": "q", "weight": 70},
		{"from": "p", "to": "s"}, {"from": "q", "to": "r"},
		{"from": "s", "to": "x", "weight": 1}, {"from": "s", "to": "q", "weight": 3}]}`)
	for mended := true; mended; {
		mended = false
		for _, p := range d.Model().Check() {
			if !mended && MendLabel(p) != "" {
				oneStep(t, d, func() { d.Mend(p) })
				mended = true
			}
		}
	}
	wantSound(t, d)
	wantValue(t, d, "p.to.s.weight", "30")
	wantValue(t, d, "s.routing", `"table"`)
}

func TestAMendOfAnEarlierModelDoesNothing(t *testing.T) {
	d := line()
	d.Mend(model.Problem{Mend: model.RemoveLink, Link: new(40)})
	wantEqual(t, "a step", d.CanUndo(), false)
}

func TestAnUnlinkedExitOfThatNameIsUsed(t *testing.T) {
	d := open(t, `{"nodes": [{"id": "q", "kind": "queue"}, {"id": "r", "kind": "queue"},
		{"id": "quit", "kind": "exit", "label": "gave up"}, {"id": "away", "kind": "exit", "label": "Turned away"}]}`)
	set(t, d, "q.patience", "5")
	d.TurnAway("q")
	wantValue(t, d, "q.to.quit.role", `"renege"`)
	wantValue(t, d, "q.to.away.role", `"overflow"`)
	wantEqual(t, "nodes", len(d.Model().Nodes), 4)
	set(t, d, "r.patience", "5")
	wantEqual(t, "nodes, once none is spare", len(d.Model().Nodes), 5)
}
