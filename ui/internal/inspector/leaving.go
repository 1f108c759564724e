package inspector

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/ui/internal/look"
)

// leavingSection says who may leave a node next, and where they go.
func leavingSection(nodes ref[model.Node]) object {
	var lines []object
	if have(nodes, "discipline") && !nodes.some(isConveyor) {
		lines = append(lines, orderEditor(nodes))
	}
	if have(nodes, "forward_exclusive") && !nodes.some(func(n model.Node) bool { return isConveyor(n) && n.ForwardExclusive == nil }) {
		forward := part(nodes, "forward_exclusive", func(n model.Node) bool { return n.IsForwardExclusive() },
			func(n *model.Node, on bool) { n.ForwardExclusive = &on })
		explanation := "Nobody may pass one who cannot leave"
		if !forward.some(itself) {
			explanation = "Others may pass one who cannot leave"
		}
		lines = append(lines, check(forward, explanation))
	}
	if nodes.some(nodes.page.routes) && nodes.all(func(n model.Node) bool { return n.Kind != model.Exit || n.Routing != "" }) {
		routing := part(nodes, "routing", func(n model.Node) model.Routing { return nodes.page.graph.Routing(n.ID) },
			func(n *model.Node, rule model.Routing) { n.Routing = rule })
		lines = append(lines, line(choice(routing, routingsFor(nodes))))
	}
	if nodes.single() && !are(nodes, model.Exit) {
		lines = append(lines, nodes.page.waysOut(nodes.first()))
	}
	if lines == nil {
		return nil
	}
	return section("Leaving", nil, lines...)
}

// routes reports whether a node has a choice of links, or a rule for one.
func (p *page) routes(n model.Node) bool {
	if n.Routing == model.ToAll && !isPlain(n) {
		return false // Its section as a Split has the rule.
	}
	return n.Routing != "" || len(p.graph.OutWith(n.ID, model.Ordinary)) > 1
}

func (p *page) waysOut(n model.Node) object {
	id := n.ID
	var lines []object
	switch links := p.graph.OutWith(id, model.Ordinary); {
	case len(links) == 0:
		lines = append(lines, hint("Drag from the dot on its right to the next node"))
	case len(links) == 1:
		lines = append(lines, p.wayOut(links[0], "To "))
		if n.Routing == model.ToAll {
			lines = append(lines, hint("Link it to a second node, for the second piece"))
		} else if n.Kind != model.Path {
			lines = append(lines, hint("Link it to a second node to split the flow"))
		}
	case p.graph.Routing(id) == model.ByTable && !p.decides(id):
		lines = append(lines, p.routingTable(id, links))
	case p.graph.Routing(id) == model.ByTable || p.graph.Routing(id) == model.ByRoute:
		for _, i := range links {
			lines = append(lines, p.wayOut(i, "To "))
		}
	default:
		lines = append(lines, p.linkOrder(id+"/out", "Links out, in order", links, func(m *model.Model, i int) string {
			return strings.TrimSuffix(linkTarget(m, i)+", "+condition.OfLink(m, &m.Links[i]), ", ")
		}))
	}
	for _, i := range p.graph.Out(id) {
		switch l := &p.model.Links[i]; {
		case l.Role == model.Overflow && isUnlimited(n), l.Role == model.Renege && n.Patience == nil:
			lines = append(lines, p.wayOut(i, "To "))
		case l.Role != model.Ordinary:
			lines = append(lines, p.wayOut(i, model.Roles.Of(l.Role).Label+", to "))
		}
	}
	return column(2, lines...)
}

func (p *page) wayOut(link int, lead string) object {
	label := look.Row(4, look.Stretch(1, look.Label(lead+linkTarget(p.model, link)).Truncated()), look.Label("›").Toned(look.Grey))
	return p.jump(fmt.Sprint("way out ", link), column(0, label, hint(condition.OfLink(p.model, &p.model.Links[link]))), canvas.Selection{Links: []int{link}})
}

func linkSource(m *model.Model, link int) string { return m.NameOf(m.Links[link].From) }
func linkTarget(m *model.Model, link int) string { return m.NameOf(m.Links[link].To) }

// linkLabel selects a link when it is clicked.
func (p *page) linkLabel(key string, link int, text string) object {
	return p.jump(fmt.Sprint(key, "/link ", link), look.Label(text).Truncated(), canvas.Selection{Links: []int{link}})
}

// linkOrder lists links with buttons that move them up and down.
func (p *page) linkOrder(key, title string, links []int, name func(*model.Model, int) string) object {
	lines := []object{look.Caption(title)}
	for i, link := range links {
		mover := func(direction string, upper int) object {
			icon := map[string]func() fyne.Resource{"up": theme.MoveUpIcon, "down": theme.MoveDownIcon}[direction]()
			b := p.form.Icon(fmt.Sprint(key, "/", direction, " ", i), icon, "Move "+direction, func() {
				p.doc.Edit("Change link order", func(m *model.Model) { putBefore(m.Links, links[upper], links[upper+1]) })
			})
			b.SetEnabled(upper >= 0 && upper+1 < len(links))
			return b
		}
		label := p.linkLabel(key, link, fmt.Sprintf("%d.  %s", i+1, name(p.model, link)))
		lines = append(lines, look.Row(2, look.Stretch(1, label), mover("up", i-1), mover("down", i)))
	}
	return column(0, lines...)
}

// putBefore moves a later link ahead of an earlier one. One list holds the order
// at every node, so it takes along the links that must stay ahead of it elsewhere.
func putBefore(links []model.Link, earlier, later int) {
	ahead, behind := []model.Link{links[later]}, []model.Link{}
	for _, l := range slices.Backward(links[earlier+1 : later]) {
		if slices.ContainsFunc(ahead, func(other model.Link) bool {
			return other.To == l.To || other.From == l.From && other.Role == l.Role
		}) {
			ahead = append(ahead, l)
		} else {
			behind = append(behind, l)
		}
	}
	behind = append(behind, links[earlier])
	slices.Reverse(ahead)
	slices.Reverse(behind)
	copy(links[earlier:], slices.Concat(ahead, behind))
}
