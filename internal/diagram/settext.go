package diagram

import (
	"cmp"
	"math"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/phrase"
	"sluice/internal/preset"
	"sluice/internal/trait"
)

// setText says how entities come together or go apart in a node. It is empty for a plain one.
func setText(m *model.Model, n *model.Node) string {
	switch preset.Of(n) {
	case preset.Batch:
		if c := n.Collect; c.Min != nil || c.After != nil {
			return batchText(m, c) // A card has no room for more.
		}
		return batchText(m, n.Collect) + " at once"
	case preset.Assemble:
		return partsText(m, n)
	case preset.Pack:
		if n.Collect.Rule == model.Batch {
			return "packs " + batchText(m, n.Collect)
		}
		return "packs"
	case preset.Split:
		return piecesText(m, n)
	case preset.Rejoin:
		var names []string
		for _, split := range preset.ClosedBy(m, m.Graph(), n.ID) {
			names = append(names, split.Name())
		}
		return cmp.Or(listed("closes ", names), "no split before it")
	case preset.Unpack:
		if n.Unpack == preset.Everyone {
			return "all get off"
		}
		return "some get off"
	}
	return ""
}

func batchText(m *model.Model, c *model.Collect) string {
	if c.After != nil {
		return quantityText(m, c.Size, new(0))
	}
	return quantityText(m, c.Size, c.Min)
}

func partsText(m *model.Model, n *model.Node) string {
	parts, fixed := 0.0, true
	for i := range m.Links {
		if l := &m.Links[i]; l.To == n.ID {
			parts, fixed = parts+l.Take.Number(), fixed && l.Min == nil
		}
	}
	if !fixed || !(parts > 0) || math.IsInf(parts, 1) {
		return "parts"
	}
	return phrase.Count(int(parts), "part", "parts")
}

func piecesText(m *model.Model, n *model.Node) string {
	switch {
	case trait.LiveSplit(n) != "":
		return condition.Words(m, trait.LiveSplit(n)) + " pieces"
	case n.Split != nil:
		return phrase.Count(*n.Split, "piece", "pieces")
	}
	return "a piece to each"
}

// takeText is the count on a link into an assembly, and otherwise empty.
func takeText(m *model.Model, k *model.Link, to *model.Node) string {
	if to == nil || to.Collect == nil || to.Collect.Rule != model.Assemble {
		return ""
	}
	if k.Min == nil && !math.IsInf(k.Take.Number(), 1) {
		return "× " + quantityText(m, k.Take, nil)
	}
	return quantityText(m, k.Take, k.Min)
}

func quantityText(m *model.Model, q *model.Quantity, least *int) string {
	most := phrase.Number(q.Number())
	switch {
	case math.IsInf(q.Number(), 1):
		return "all"
	case trait.LiveCount(q) != "":
		most = condition.Words(m, trait.LiveCount(q))
	}
	switch {
	case least == nil || float64(*least) >= q.Number():
		return most
	case *least == 0:
		return "up to " + most
	}
	return strconv.Itoa(*least) + " to " + most
}
