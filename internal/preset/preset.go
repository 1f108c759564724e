// Package preset lists what the palette offers: the seven kinds of node as they
// come, six ways to set up a Process or Bag, and a Queue as a conveyor. A model
// does not record which was dropped, so a node's preset is read from its settings.
package preset

import (
	"slices"

	"sluice/assets"
	"sluice/engine/model"
)

// Preset is a kind of node, one of [ForSets], or [Conveyor].
type Preset string

// The presets by which entities come together or go apart.
const (
	Batch    Preset = "batch"
	Assemble Preset = "assemble"
	Split    Preset = "split"
	Rejoin   Preset = "rejoin"
	Pack     Preset = "pack"
	Unpack   Preset = "unpack"
)

// ForSets describes those presets, in pairs. It is read-only.
var ForSets = model.Choices[Preset]{
	{Value: Batch, Label: "Batch", Help: "several at once"},
	{Value: Assemble, Label: "Assemble", Help: "parts become one"},
	{Value: Split, Label: "Split", Help: "one becomes pieces"},
	{Value: Rejoin, Label: "Rejoin", Help: "pieces meet again"},
	{Value: Pack, Label: "Pack", Help: "one carries others"},
	{Value: Unpack, Label: "Unpack", Help: "riders get off"},
}

// Conveyor is a Queue that is a belt.
const Conveyor Preset = "conveyor"

// Special describes every preset that is more than a kind of node. It is read-only.
var Special = append(slices.Clip(ForSets), model.Choice[Preset]{Value: Conveyor, Label: "Conveyor", Help: "a moving belt"})

// Plain is a kind of node with nothing set up.
func Plain(kind model.Kind) Preset { return Preset(kind) }

// All lists the presets in the palette's order.
func All() (all []Preset) {
	for _, kind := range model.Kinds {
		all = append(all, Plain(kind.Value))
	}
	for _, c := range Special {
		all = append(all, c.Value)
	}
	return all
}

// Of is the preset that a node's settings amount to.
func Of(n *model.Node) Preset {
	switch c := n.Collect; {
	case n.Kind == model.Queue && n.Conveyor != nil:
		return Conveyor
	case n.Kind != model.Process && n.Kind != model.Bag:
	case c != nil && c.Rule == model.Rejoin:
		return Rejoin
	case c.Ending() == model.Pack:
		return Pack
	case c != nil && c.Rule == model.Assemble:
		return Assemble
	case c != nil:
		return Batch
	case n.Unpack != "":
		return Unpack
	case n.Splits():
		return Split
	}
	return Plain(n.Kind)
}

// IsPlain reports whether the preset is just a kind of node.
func (p Preset) IsPlain() bool {
	return !slices.ContainsFunc(Special, func(c model.Choice[Preset]) bool { return c.Value == p })
}

// Kind is that of a new node. Splitting and rejoining need no server.
func (p Preset) Kind() model.Kind {
	switch p {
	case Batch, Assemble, Pack, Unpack:
		return model.Process
	case Split, Rejoin:
		return model.Bag
	case Conveyor:
		return model.Queue
	}
	return model.Kind(p)
}

// Label names the preset.
func (p Preset) Label() string {
	if p.IsPlain() {
		return p.Kind().Label()
	}
	return Special.Of(p).Label
}

// Help says in a few words what entities do there.
func (p Preset) Help() string {
	if p.IsPlain() {
		return model.Kinds.Of(p.Kind()).Help
	}
	return Special.Of(p).Help
}

// Describe gives a node's kind and, unless it is plain, its preset: "Process, as Batch".
func Describe(n *model.Node) string {
	if p := Of(n); !p.IsPlain() {
		return n.Kind.Label() + ", as " + p.Label()
	}
	return n.Kind.Label()
}

// Icon is its SVG file, 36 units square.
func (p Preset) Icon() []byte { return assets.Icon(model.Kind(p)) }
