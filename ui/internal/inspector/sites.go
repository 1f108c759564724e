package inspector

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/sites"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// newSite is the choice that makes a site. No name has a line break.
const newSite = "\n"

func carries(n model.Node) bool { return n.CarriesTo != "" }

func (p *page) hasSites() bool { return len(p.model.Sites()) > 0 }

// siteFold appears once the model has sites. A Process that carries has its own section.
func siteFold(nodes ref[model.Node]) object {
	if !nodes.page.hasSites() || nodes.all(carries) {
		return nil
	}
	brief := summary(nodes, func(n model.Node) string { return n.Site })
	return nodes.page.fold(nodes.key+".site", "Site", brief, func() object { return column(fieldGap, siteEditor(nodes), row(0, nodes.page.distancesLink())) })
}

func tripSection(nodes ref[model.Node]) object {
	if !nodes.all(carries) {
		return nil
	}
	return section("Trip", nodes.page.distancesLink(), siteEditor(nodes))
}

func siteEditor(nodes ref[model.Node]) object {
	p := nodes.page
	site := field(nodes, "site", func(n *model.Node) *string { return &n.Site })
	here := p.siteChoice(site, nodes.values[0].Name(), site.help(), model.Choice[string]{Label: "Nowhere in particular"})
	if !are(nodes, model.Process) || !nodes.all(func(n model.Node) bool { return carries(n) || sites.MayCarry(p.model, &n) }) {
		return here
	}
	to := field(nodes, "carries_to", func(n *model.Node) *string { return &n.CarriesTo })
	const explanation = "The loaded trip is added to the time here, which is for loading and unloading"
	others := model.Choices[string]{{Label: "Nowhere"}}
	if to.some(func(site string) bool { return site == model.NextSite }) || slices.ContainsFunc(p.model.Types, func(t model.Type) bool { return t.Route != nil }) {
		others = append(others, model.Choice[string]{Value: model.NextSite, Label: "The next step of the route", Help: explanation})
	}
	return column(fieldGap, here, p.siteChoice(to, "Destination", explanation, others...))
}

// siteChoice picks a site or makes one, and can rename the one that is picked.
func (p *page) siteChoice(site ref[string], newName, help string, others ...model.Choice[string]) object {
	choices := slices.Clone(others)
	for _, name := range p.model.Sites() {
		choices = append(choices, model.Choice[string]{Value: name, Label: name, Help: help})
	}
	choices = append(choices, model.Choice[string]{Value: newSite, Label: "A new site"})
	renaming := site.key + "/name"
	picked := as(site, itself, func(site *string, chosen string) {
		if *site = chosen; chosen == newSite {
			*site = sites.FreeName(p.model, newName)
		}
	})
	name, same := common(site, itself)
	if !same || name == "" || name == model.NextSite {
		return line(choice(picked, choices))
	}
	if p.panel.unfolded[renaming] {
		box := p.siteName(renaming, name, func() { delete(p.panel.unfolded, renaming) })
		return line(cell{control: box}.captioned(site.name).explained("The site gets this name everywhere"))
	}
	return line(choice(picked, choices, p.form.Button(site.key+"/rename", look.SmallLink, "Rename", func() {
		p.panel.unfolded[renaming] = true
		p.form.Rebuild()
		p.form.Focus(renaming)
	})))
}

// siteName is the box that renames a site everywhere.
func (p *page) siteName(key, site string, entered func()) *form.Entry {
	return p.form.Entry(key, form.Text{
		Value: site, Deliberate: true, // On its way to "Dock 2" it would meet "Dock".
		Apply: func(typed string) error {
			name := notation.OneLine(typed)
			err := sites.CheckName(p.model, site, name)
			if err == nil {
				p.doc.Edit("Rename site", func(m *model.Model) { sites.Rename(m, site, name) })
			}
			return err
		},
		Submit: func() {
			entered()
			p.form.Rebuild()
		},
	})
}

// movesFold makes a resource a vehicle, or someone who walks.
func movesFold(r ref[model.Resource]) object {
	const walkingPace = 70.0 / 60 // metres in a second
	p := r.page
	speed := part(r, "speed", func(r model.Resource) *model.Time { return r.Speed }, func(r *model.Resource, speed *model.Time) {
		if r.Speed = speed; speed == nil {
			r.Home = ""
		}
	})
	per := "per " + strings.TrimSuffix(phrase.UnitName(p.unit()), "s")
	brief := summary(speed, unlessZero(func(t *model.Time) string { return phrase.Number(t.Average()) + " " + per }))
	return p.foldOr("no", speed.key, "Moves between sites", brief, func() object {
		moves := as(speed.fixed(), isSet, func(t **model.Time, on bool) {
			if *t = nil; on {
				*t = &model.Time{Value: phrase.Rounded(walkingPace*p.unit().Seconds(), 2)}
			}
		})
		moves.key += "/on"
		on := check(moves.named("Drives or walks"), "Work at a site begins once the nearest free one has come there")
		if !speed.some(isSet) {
			return on
		}
		home := field(r, "home", func(r *model.Resource) *string { return &r.Home })
		return column(fieldGap, on, section("Distance "+per, p.distancesLink(), timeEditor(given(speed))), p.siteChoice(home, "Base", home.help()))
	})
}
