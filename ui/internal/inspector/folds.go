package inspector

import (
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

func walkFold(nodes ref[model.Node]) object {
	if !are(nodes, model.Queue) {
		return nil
	}
	return optionalTimeFold(stayOf(nodes).named(trait.Of(model.Queue).Stay), "Takes time to walk through", model.Time{Value: 1})
}

func patienceFold(nodes ref[model.Node]) object {
	const usual = 15 * 60
	if nodes.some(func(n model.Node) bool { return n.Splits() && n.Patience == nil }) {
		return nil
	}
	patience := field(nodes, "patience", func(n *model.Node) **model.Time { return &n.Patience })
	return optionalTimeFold(patience, "Some give up waiting", model.Time{Dist: model.Exponential, Mean: phrase.Rounded(nodes.page.lasting(usual), 2)})
}

func optionalTimeFold(r ref[*model.Time], tick string, usual model.Time) object {
	return r.page.fold(r.key, r.name, summary(r, r.page.briefly), func() object {
		on := enabler(r, tick, func() model.Time { return usual })
		if !r.some(isSet) {
			return on
		}
		return column(fieldGap, on, section("How long", typedFromData(given(r)), typedTimeEditor(given(r))))
	})
}

func (p *page) briefly(t *model.Time) string {
	if t == nil {
		return ""
	}
	return phrase.Time(*t, p.unit())
}

func breakdownsFold(nodes ref[model.Node]) object {
	r := field(nodes, "breakdowns", func(n *model.Node) **model.Breakdowns { return &n.Breakdowns })
	brief := summary(r, unlessZero(func(b *model.Breakdowns) string { return "after " + r.page.briefly(&b.Up) }))
	return r.page.fold(r.key, r.name, brief, func() object {
		on := enabler(r, "Breaks down", func() model.Breakdowns {
			return model.Breakdowns{
				Up:     model.Time{Dist: model.Exponential, Mean: phrase.Rounded(r.page.lasting(4*hour), 3)},
				Repair: model.Time{Dist: model.Exponential, Mean: phrase.Rounded(r.page.lasting(hour/4), 3)},
			}
		})
		if !r.some(isSet) {
			return on
		}
		b := given(r)
		up := field(b, "up", func(b *model.Breakdowns) *model.Time { return &b.Up })
		repair := field(b, "repair", func(b *model.Breakdowns) *model.Time { return &b.Repair })
		clock := field(b, "clock", func(b *model.Breakdowns) *model.Clock { return &b.Clock })
		return column(margin, on,
			section(up.name, fromData(up), timeEditor(up), line(choice(clock, model.Clocks))),
			section(repair.name, fromData(repair), timeEditor(repair)))
	})
}
