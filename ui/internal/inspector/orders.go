package inspector

import (
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/ui/internal/look"
)

func hasTable(n model.Node) bool { return n.With != nil }

func tableGivesTypes(n model.Node) bool { return hasTable(n) && n.With.Types != nil }

// tableEditor stands in for the list of times, which cannot be typed over
// without parting the times from their rows.
func tableEditor(nodes ref[model.Node]) object {
	with := field(nodes, "with", func(n *model.Node) **model.Table { return &n.With })
	times := summary(nodes, func(n model.Node) string { return extent(n.Times, duration(nodes.page.unit(), model.FromZero)) })
	return column(fieldGap,
		look.Label(summary(with, nodes.page.tableColumns)).Wrapped(),
		hint(times),
		hint("Each time belongs to a row. To change them, import the table again, or remove it and keep the times."),
		look.Row(0, with.page.form.Button(with.key+"/remove", look.Outlined, "Remove the table", func() { with.set(nil) })))
}

func (p *page) tableColumns(t *model.Table) string {
	if t == nil {
		return ""
	}
	names := []string{"time"}
	if t.Types != nil {
		names = append(names, "type")
	}
	for _, id := range slices.Sorted(maps.Keys(t.Values)) {
		names = append(names, p.model.NameOf(id))
	}
	return "From a table: " + strings.Join(names, ", ")
}
