package inspector

import (
	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/preset"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

func isConveyor(n model.Node) bool { return presetOf(n) == preset.Conveyor }

// conveyorSection is nil unless every node is one.
func conveyorSection(nodes ref[model.Node]) object {
	if !nodes.all(isConveyor) {
		return nil
	}
	unit := nodes.page.unit()
	c := given(field(nodes, "conveyor", func(n *model.Node) **model.Conveyor { return &n.Conveyor }))
	length := field(c, "length", func(c *model.Conveyor) *float64 { return &c.Length })
	speed := field(c, "speed", func(c *model.Conveyor) *float64 { return &c.Speed })
	spacing := field(c, "spacing", func(c *model.Conveyor) *float64 { return &c.Spacing })
	bunches := part(c, "accumulates", func(c model.Conveyor) bool { return !c.Stops() }, func(c *model.Conveyor, on bool) { c.Accumulates = unlessUsual(on) })
	explanation := "They close up behind one that cannot leave"
	if !bunches.some(itself) {
		explanation = "The whole belt stops while the first cannot leave"
	}
	return section(preset.Conveyor.Label(), presetLink(nodes, "Make it a Queue", preset.Plain(model.Queue)),
		gist(summary(c, func(c model.Conveyor) string { return words.Capitalised(notation.Belt(&c, unit)) })),
		line(input(length, length.declaredAmount()),
			entry(speed, speed.declaredAmount()).captioned("Speed / "+phrase.Unit(unit)),
			input(spacing, spacing.declaredAmount()).explained("All in one unit of distance. The spacing is the length that each entity takes up.")),
		check(bunches.named("Entities bunch up"), explanation))
}

// unlessUsual is a flag that is true when it is left out.
func unlessUsual(on bool) *bool {
	if on {
		return nil
	}
	return &on
}

func presetLink(nodes ref[model.Node], text string, p preset.Preset) object {
	return nodes.page.form.Button(nodes.key+"/as "+string(p), look.SmallLink, text, func() { nodes.named("Conveyor").edit(p.SetUp) })
}
