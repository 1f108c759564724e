// Package modeltest makes models for property tests.
package modeltest

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
)

// Check is rapid.Check with a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Model generates valid, congested models that between them use every field.
// Each has layers of stations and creates at most a few hundred entities in a
// replication. Some can deadlock, or leave entities waiting on a condition, for stock or for a set.
func Model() *rapid.Generator[*model.Model] {
	return rapid.Custom(func(t *rapid.T) *model.Model {
		b := &builder{t: t, m: model.New()}
		b.addSettings()
		b.addLayers()
		b.addSources()
		b.addSideExits()
		b.addLoop()
		b.addRouting()
		b.addResources()
		b.addHolding()
		b.addPaths()
		m := b.finish()
		b.addRefinements()
		b.addFormulas()
		b.addSets()
		b.addStaff()
		return m.Recalculated()
	})
}

type builder struct {
	t               *rapid.T
	m               *model.Model
	nodes           []*model.Node
	layers          [][]*model.Node
	stations, exits []*model.Node
}

func (b *builder) between(least, most int) int { return rapid.IntRange(least, most).Draw(b.t, "n") }

// chance is true about once in n. It shrinks to false, and so to plain models.
func (b *builder) chance(n int) bool { return b.between(1, n) == n }

func pick[T any](b *builder, items ...T) T { return items[b.between(0, len(items)-1)] }

func keyword[K ~string](b *builder, choices model.Choices[K]) K { return pick(b, choices...).Value }

// firstRoutings are the rules that addRouting draws from. addRefinements brings in the others.
var firstRoutings = []model.Routing{model.Rotate, model.ByTable, model.FirstOpen, model.Shortest}

func (b *builder) add(kind model.Kind) *model.Node {
	n := &model.Node{ID: fmt.Sprintf("%s%d", kind, len(b.nodes)+1), Kind: kind, Label: b.label()}
	b.nodes = append(b.nodes, n)
	return n
}

func (b *builder) label() string {
	return pick(b, "", "", "Waiting room", "Röntgen", "受付", `</script><b>"x"`, "=1+1")
}

func (b *builder) link(from, to *model.Node, role model.Role) {
	b.m.Links = append(b.m.Links, model.Link{From: from.ID, To: to.ID, Role: role})
}

// linksFrom gives pointers that last until the next link is added.
func (b *builder) linksFrom(n *model.Node, role model.Role) []*model.Link {
	var links []*model.Link
	for i := range b.m.Links {
		if l := &b.m.Links[i]; l.From == n.ID && l.Role == role {
			links = append(links, l)
		}
	}
	return links
}

func (b *builder) addSettings() {
	m := b.m
	m.Name, m.Description, m.TimeUnit = b.label(), b.label(), keyword(b, model.TimeUnits)
	m.Run = model.Run{
		Warmup: pick(b, 0, 0, 7.5), Length: pick(b, new(60.0), new(25.25), nil), Drain: b.chance(3),
		Replications: b.between(1, 3), Seed: rapid.Uint64().Draw(b.t, "seed"), Start: pick(b, "", "06:00", "Sat 22:30"),
	}
	for _, id := range []string{"red", "green", "Blue"}[:b.between(0, 3)] {
		m.Types = append(m.Types, model.Type{ID: id, Label: b.label(), Priority: b.between(-1, 2), Color: pick(b, "", "#3366cc")})
	}
}

func (b *builder) finish() *model.Model {
	m, placed := b.m, b.chance(2)
	for i, n := range rapid.Permutation(b.nodes).Draw(b.t, "nodes") {
		if placed {
			n.X, n.Y = new(float64(i%6)*220), new(float64(i/6)*140)
		}
		m.Nodes = append(m.Nodes, *n)
	}
	m.Links = rapid.Permutation(m.Links).Draw(b.t, "links")
	if b.chance(3) {
		m.Notes = []model.Note{{Text: b.label(), X: 40, Y: -120}}
	}
	if b.chance(3) {
		m.Scenarios = []model.Scenario{b.scenario()}
	}
	return m
}
