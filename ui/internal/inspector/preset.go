package inspector

import (
	"sluice/engine/model"
	"sluice/internal/preset"
	"sluice/internal/words"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

func presetOf(n model.Node) preset.Preset { return preset.Of(&n) }

func isPlain(n model.Node) bool { return presetOf(n).IsPlain() }

func collects(n model.Node) bool { return n.Collect != nil }

// presetSection says how entities come together or go apart. For plain nodes that is in presetFold.
func presetSection(nodes ref[model.Node]) object {
	p, same := common(nodes, presetOf)
	if !same || p.IsPlain() || p == preset.Conveyor {
		return nil
	}
	var editor object
	switch p {
	case preset.Split:
		editor = splitEditor(nodes)
	case preset.Rejoin:
		editor = rejoinEditor(nodes)
	case preset.Unpack:
		editor = unpackEditor(nodes)
	default:
		editor = collectEditor(nodes)
	}
	return section(p.Label(), nil, editor)
}

// presetFold turns a Process or Bag into any of the presets, and back.
func presetFold(nodes ref[model.Node]) object {
	const plain preset.Preset = ""
	choices := model.Choices[preset.Preset]{{Value: plain, Label: "Each by itself", Help: "Entities come in and leave one by one"}}
	for _, c := range preset.ForSets {
		choices = append(choices, model.Choice[preset.Preset]{Value: c.Value, Label: c.Label, Help: words.Capitalised(c.Help)})
	}
	chosen := part(nodes.fixed(), "preset", func(n model.Node) preset.Preset { return choices.Of(presetOf(n)).Value },
		func(n *model.Node, p preset.Preset) { p.SetUp(n) }).named("Works as")
	// With no summary it stays shut, since the section above says more.
	unused := "none"
	if !nodes.all(isPlain) {
		unused = summary(chosen, preset.Preset.Label)
	}
	return nodes.page.foldOr(unused, chosen.key, "Batches, parts and pieces", "", func() object { return line(choice(chosen, choices)) })
}

// gist is the sentence that sums up a section.
func gist(text string) object {
	if text == "" || text == form.Mixed {
		return nil
	}
	return look.Strong(text).Wrapped()
}
