package report

import (
	"strconv"

	"sluice/internal/chart"
)

// anchors names the row of the settings for each node and resource of a large model, by its id.
type anchors map[string]string

func anchorsIn(settings []chart.Table) anchors {
	all := anchors{}
	for _, t := range settings {
		for _, id := range t.IDs {
			all[id] = "of-" + strconv.Itoa(len(all))
		}
	}
	return all
}

func (a anchors) of(ids []string, i int) string {
	if i < len(ids) {
		return a[ids[i]]
	}
	return ""
}

func (a anchors) ofBars(c chart.Chart) (all []string) {
	for i := 0; c.Bars != nil && len(a) > 0 && i < len(c.Bars.Rows); i++ {
		all = append(all, a[c.Bars.Rows[i].ID])
	}
	return all
}

// folded is a table with its lesser rows apart.
type folded struct{ Chief, Rest chart.Table }

func fold(t chart.Table) folded {
	f := folded{Chief: t}
	if t.Chief > 0 && t.Chief < len(t.Rows) {
		f.Rest = t
		f.Chief.Rows, f.Rest.Rows, f.Rest.IDs = t.Rows[:t.Chief], t.Rows[t.Chief:], t.IDs[t.Chief:]
	}
	return f
}
