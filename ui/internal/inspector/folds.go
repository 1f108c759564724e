package inspector

import (
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/preset"
	"sluice/internal/trait"
)

func walkFold(nodes ref[model.Node]) object {
	if !are(nodes, model.Queue) || nodes.some(isConveyor) {
		return nil
	}
	walk := stayOf(nodes).named(trait.Of(model.Queue).Stay)
	return walk.page.fold(walk.key, walk.name, summary(walk, walk.page.briefly), func() object {
		return column(fieldGap, optionalTimeEditor(walk, "Takes time to walk through", model.Time{Value: 1}), row(0, presetLink(nodes, "Make it a conveyor", preset.Conveyor)))
	})
}

func patienceFold(nodes ref[model.Node]) object {
	const usual = 15 * 60
	if nodes.some(func(n model.Node) bool { return (n.Splits() || isConveyor(n)) && n.Patience == nil }) {
		return nil
	}
	patience := field(nodes, "patience", func(n *model.Node) **model.Time { return &n.Patience })
	return optionalTimeFold(patience, "Some give up waiting", model.Time{Dist: model.Exponential, Mean: phrase.Rounded(nodes.page.lasting(usual), 2)})
}

func optionalTimeFold(r ref[*model.Time], tick string, usual model.Time) object {
	return r.page.fold(r.key, r.name, summary(r, r.page.briefly), func() object { return optionalTimeEditor(r, tick, usual) })
}

func optionalTimeEditor(r ref[*model.Time], tick string, usual model.Time) object {
	on := enabler(r, tick, func() model.Time { return usual })
	if !r.some(isSet) {
		return on
	}
	return column(fieldGap, on, section("How long", typedFromData(given(r)), typedTimeEditor(given(r))))
}

func (p *page) briefly(t *model.Time) string {
	if t == nil {
		return ""
	}
	return phrase.Time(*t, p.unit())
}
