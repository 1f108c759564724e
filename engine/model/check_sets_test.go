package model_test

import (
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

// Changes to the bank, for rewired.
const (
	batching   = `desk.collect={"rule":"batch","size":4} `
	assembling = `parts:queue door>parts parts>desk desk.collect={"rule":"assemble"} `
	forking    = `lab:bag lab.time=1 door>lab door.routing=all `
	meeting    = `meet:bag meet.collect={"rule":"rejoin"} meet>out `
)

func TestCheckRefusesSets(t *testing.T) {
	const none = model.NoMend
	for _, c := range []checkCase{
		{batching + "desk.split=2", "has collect and split; keep one", none},
		{"desk.unpack=true desk.routing=all", `has routing "all" and unpack`, none},
		{"in.routing=all", "cannot send a piece down every link", none},
		{"p:path p.time=1 desk>p p>out p.routing=all", "cannot send a piece down every link", none},
		{"line.routing=all line.patience=1 line>out>renege", "both route to all and have a patience", none},
		{"desk.split=0", "split must be a whole number above 0", none},
		{batching + "desk.kind=queue", "cannot have collect", none},
		{`b:bag desk>b b>out b.hold=true b.collect={"rule":"rejoin"}`, "cannot hold", none},
		{`desk.collect={"rule":"batch"}`, "give collect a size", none},
		{batching + "desk.collect.size=0", "collect.size must be a whole number above 0, not 0", none},
		{batching + "desk.collect.min=0", "min must be a whole number above 0", none},
		{assembling + "desk.collect.size=2", "only for a batch", none},
		{assembling + "desk.collect.min=2", "only for a batch", none},
		{assembling + "desk.collect.after=2", "only for a batch", none},
		{`desk.collect={"rule":"rejoin","by":"type"}`, "no by and no other ending", none},
		{`desk.collect={"rule":"rejoin","then":"pack"}`, "no by and no other ending", none},
		{batching + "desk>out>overflow", "move it to a Queue in front", model.RemoveLink},
		{batching + "door|line line|desk door>desk", "nowhere to wait for a set", model.InsertQueue},
		{assembling + "p:path p.time=1 line>p p>desk", "nowhere to wait for a set", model.InsertQueue},
		{assembling + "q:queue door>q q>out q.patience=1 q>desk>renege", "nowhere to wait for a set", model.InsertQueue},
		{batching + "q:queue door>q q>desk", "second way into a batch", none},
		{assembling + "line.to.desk.take=0", "gives the leader", none},
		{assembling + "line.to.desk.min=0", "gives the leader", none},
		{assembling + "line.to.desk.take=count(parts)", "gives the leader", none},
		{"line.to.desk.take=2", "only for a link into a node that assembles", none},
		{batching + "line.to.desk.min=2", "only for a link into a node that assembles", none},
		{assembling + `parts.to.desk.become=Blue desk.collect.then=apart desk.to.out.only=["red"]`, `type "Blue" have no way out`, none},
	} {
		c.expectIn(t, rewired(c.changes).Check().Errors())
	}
	m := rewired(batching)
	m.Node("desk").Collect.Rule = ""
	wantError(t, m.Check().Err(), "give collect a rule")
}

func TestCheckIsSilentOnSoundSets(t *testing.T) {
	for _, changes := range []string{
		batching + "desk.collect.min=2 desk.collect.after=5 desk.collect.by=type desk.collect.then=pack",
		assembling + "parts.to.desk.take=unlimited parts.to.desk.min=0",
		assembling + `parts.to.desk.become=Blue desk.to.out.only=["red"]`, // No Blue goes on.
		forking + meeting + "desk|out desk>meet lab>meet",
		forking + meeting + "desk|out desk>meet lab>out", // The rejoin waits only for those that are left.
		// The rejoin on one branch closes a later split.
		forking + meeting + `desk|out desk>meet lab.split=2 inner:bag inner.collect={"rule":"rejoin"} lab>inner inner>meet`,
	} {
		if problems := rewired(changes).Check(); problems != nil {
			t.Errorf("%s: %v", changes, problems)
		}
	}
}

func TestPiecesThatCanNeverMeetAreWarnedOf(t *testing.T) {
	changes := forking + meeting + `desk|out desk>meet other:bag other.collect={"rule":"rejoin"} lab>other other>out`
	want := `Entry "door": its pieces can never meet again, since they wait for each other in different nodes, "meet" and "other"`
	checkCase{changes: changes, want: want}.expectIn(t, rewired(changes).Check().Warnings())
}

func TestLoadsAllowForSetsAndSplits(t *testing.T) {
	// One comes each minute. The desk has 2.5 staff on average and takes 5 minutes, so its load is 200%.
	const busy = "in.every.mean=1 run.warmup=0 "
	const before = "door|line b:bag b.time=1 q:queue door>q q>b b>line "
	for _, c := range []struct{ changes, load string }{
		{batching, ""},
		{batching + "in.every.mean=0.2", "250%"},
		{batching + "desk.collect.size=1", "200%"},
		{batching + "desk.collect.min=1", ""}, // Batches fill as the line grows.
		{batching + "desk.collect.after=0", ""},
		{batching + "in.every.mean=0.2 desk.collect.size=unlimited", ""},
		{before + `b.collect={"rule":"batch","size":4}`, "200%"},
		{before + `b.collect={"rule":"batch","size":4,"then":"merge"}`, ""},
		{before + `b.collect={"rule":"batch","size":4,"then":"pack"}`, ""},
		{before + `b.collect={"rule":"batch","size":2,"then":"pack"} in.every.mean=0.4`, "250%"},
		{before + "in.every.mean=4 b.split=3", "150%"},
		{before + "in.every.mean=8 b.split=3", ""},
		{before + "in.every.mean=4 b.split=integer(1,2)", ""},
		{before + "in.every.mean=1.6 b>out b.routing=all", "125%"},
		{before + "in.every.mean=1.6 b>out", ""},
		{before + `in.every.mean=4 q.kind=bag q.time=1 q.split=3 b.collect={"rule":"rejoin"}`, ""},
	} {
		problems := rewired(busy + c.changes).Check()
		grows := slices.DeleteFunc(problems.Warnings(), func(p model.Problem) bool { return !p.Grows })
		if problems.Err() != nil || (len(grows) > 0) != (c.load != "") || c.load != "" && !strings.Contains(grows[0].String(), `"desk" is `+c.load) {
			t.Errorf("%s: want an overload of %q, got %v", c.changes, c.load, problems)
		}
	}
}
