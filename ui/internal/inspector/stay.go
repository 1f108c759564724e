package inspector

import (
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

func stayOf(nodes ref[model.Node]) ref[*model.Time] {
	return field(nodes, "time", func(n *model.Node) **model.Time { return &n.Time })
}

// timeSection edits the timed stay. That of a Queue is rare, and so in walkFold.
func timeSection(nodes ref[model.Node]) object {
	if nodes.some(func(n model.Node) bool { return n.Kind == model.Queue }) {
		return nil
	}
	stay := stayOf(nodes)
	if kind, same := common(nodes, kindOf); same {
		stay.name = trait.Of(kind).Stay
	}
	var lines []object
	switch {
	case are(nodes, model.Path):
		lines = append(lines, line(choice(measureOf(nodes), pathMeasures)))
		if nodes.some(isMeasured) {
			return section(stay.name, nil, append(lines, distanceEditor(where(nodes, isMeasured)))...)
		}
	case are(nodes, model.Bag) && !nodes.some(func(n model.Node) bool { return !isPlain(n) && !n.Hold }):
		lines = append(lines, holdEditor(nodes))
	}
	// A holding Bag, or an unfinished node, has no time; it is then as good as 0.
	t := as(stay, orZero, func(p **model.Time, t model.Time) { *p = &t })
	return section(stay.name, typedFromData(t), append(lines, typedTimeEditor(t))...)
}

var pathMeasures = model.Choices[string]{{Value: "time", Label: "A time"}, {Value: "length", Label: "A length and a speed"}}

func isMeasured(n model.Node) bool { return n.Time == nil && (n.Length != nil || n.Speed != nil) }

// measureOf switches a Path between its two forms, and keeps its mean time.
func measureOf(nodes ref[model.Node]) ref[string] {
	get := func(n model.Node) string {
		if isMeasured(n) {
			return "length"
		}
		return "time"
	}
	return part(nodes.fixed(), "measure", get, func(n *model.Node, measure string) {
		const usualLength = 100
		switch mean := positive(nodes.page.estimated(orZero(n.Stay())).Average()); measure {
		case get(*n):
		case "time":
			n.Time, n.Length, n.Speed = &model.Time{Value: mean}, nil, nil
		default:
			n.Time, n.Length, n.Speed = nil, new(float64(usualLength)), new(usualLength/mean)
		}
	}).named("Given as")
}

func distanceEditor(paths ref[model.Node]) object {
	length := field(paths, "length", func(n *model.Node) **float64 { return &n.Length })
	speed := field(paths, "speed", func(n *model.Node) **float64 { return &n.Speed })
	explanation := "Use one unit of distance for both."
	if stay, same := common(paths, func(n model.Node) float64 { return orZero(n.Stay()).Value }); same {
		explanation += " The trip takes " + phrase.Duration(stay, paths.page.unit()) + "."
	}
	return line(
		input(length, optional(length.declaredAmount(), "")),
		entry(speed, optional(speed.declaredAmount(), "")).captioned("Speed, per "+string(model.TimeUnits.Of(paths.page.unit()).Value)).explained(explanation),
	)
}
