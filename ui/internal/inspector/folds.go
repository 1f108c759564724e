package inspector

import (
	"sluice/engine/model"
	"sluice/internal/phrase"
)

func walkFold(nodes ref[model.Node]) object {
	if !are(nodes, model.Queue) {
		return nil
	}
	return optionalTimeFold(stayOf(nodes).named("Walk-through time"), "Takes time to walk through", help("time"), model.Time{Value: 1})
}

func patienceFold(nodes ref[model.Node]) object {
	const usual = 15 * 60
	patience := nodeField(nodes, "patience", func(n *model.Node) **model.Time { return &n.Patience })
	return optionalTimeFold(patience, "Some give up waiting", help("patience"),
		model.Time{Dist: model.Exponential, Mean: rounded(nodes.lasting(usual), 2)})
}

func optionalTimeFold(r ref[*model.Time], tick, explanation string, usual model.Time) object {
	return r.fold(r.key, r.name, summary(r, r.briefly), func() object {
		on := enabler(r, tick, explanation, func() model.Time { return usual })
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

func targetFold(nodes ref[model.Node]) object {
	target := nodeField(nodes, "target", func(n *model.Node) **float64 { return &n.Target })
	return foldedInput(target, optional(duration(nodes.unit(), model.FromZero), "none"),
		help("target")+". The results give the share who do.")
}

func breakdownsFold(nodes ref[model.Node]) object {
	r := nodeField(nodes, "breakdowns", func(n *model.Node) **model.Breakdowns { return &n.Breakdowns })
	brief := summary(r, func(b *model.Breakdowns) string {
		if b == nil {
			return ""
		}
		return "after " + r.briefly(&b.Up)
	})
	return r.fold(r.key, r.name, brief, func() object {
		on := enabler(r, "Breaks down", help("breakdowns"), func() model.Breakdowns {
			return model.Breakdowns{
				Up:     model.Time{Dist: model.Exponential, Mean: rounded(r.lasting(4*hour), 3)},
				Repair: model.Time{Dist: model.Exponential, Mean: rounded(r.lasting(hour/4), 3)},
			}
		})
		if !r.some(isSet) {
			return on
		}
		b := given(r)
		up := field(b, "up", func(b *model.Breakdowns) *model.Time { return &b.Up }).named("Time to failure")
		repair := field(b, "repair", func(b *model.Breakdowns) *model.Time { return &b.Repair }).named("Repair time")
		clock := field(b, "clock", func(b *model.Breakdowns) *model.Clock { return &b.Clock }).named("Counted in")
		return column(margin, on,
			section(up.name, fromData(up), timeEditor(up), line(choice(clock, model.Clocks))),
			section(repair.name, fromData(repair), timeEditor(repair)))
	})
}
