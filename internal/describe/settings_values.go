package describe

import (
	"cmp"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/chart"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
)

// valueSettings lists the values that formulas read, with the ids by which they do.
func (r *Run) valueSettings() []chart.Table {
	w, m := r.writer, r.model
	table := func(title, corner string, rows [][]string) chart.Table {
		return chart.Table{Title: title, Header: []string{corner, "In formulas", "Settings"}, Rows: rows}
	}
	return []chart.Table{
		table("Parameters", "Parameter", lists.Map(m.Parameters, func(p model.Parameter) []string { return valueRow(w, p, p.ID) })),
		table("Variables", "Variable", lists.Map(m.Variables, func(v model.Variable) []string { return valueRow(w, v, v.ID) })),
		table("Attributes", "Attribute", lists.Map(m.Attributes, func(a model.Attribute) []string { return valueRow(w, a, a.ID) })),
	}
}

func valueRow[T interface{ Name() string }](w *notation.Writer, value T, id string) []string {
	return []string{notation.OneLine(value.Name()), id, cmp.Or(settingsOf(w, value, "id"), "Starts at: 0")}
}

func (r *Run) routeSettings() chart.Table {
	t := chart.Table{Title: "Routes", Header: []string{"Type", "Step", "Station", "Settings"}}
	for _, of := range r.model.Types {
		for i, step := range of.Steps() {
			t.Rows = append(t.Rows, []string{r.writer.Types.Of(of.ID), strconv.Itoa(i + 1), r.names.Of(step.To), settingsOf(r.writer, step, "to")})
		}
	}
	return t
}

// figureSettings lists the figures that the model defines.
func (r *Run) figureSettings() []chart.Table {
	row := func(section figure.Section, id, settings string) []string {
		return []string{r.owner(section, id, nil).name, id, settings}
	}
	table := func(title, corner string, rows [][]string) chart.Table {
		return chart.Table{Title: title, Header: []string{corner, "In paths", "Settings"}, Rows: rows}
	}
	w := r.writer
	return []chart.Table{
		table("Measures", "Measure", lists.Map(r.model.Measures, func(m model.Measure) []string { return row(figure.Measured, m.ID, r.measureSettings(m)) })),
		table("Groups", "Group", lists.Map(r.model.Groups, func(g model.Group) []string { return row(figure.Groups, g.ID, settingsOf(w, g, "id")) })),
		table("Scores", "Score", lists.Map(r.model.Scores, func(s model.Score) []string { return row(figure.Scores, s.ID, settingsOf(w, s, "id")) })),
	}
}

func (r *Run) measureSettings(m model.Measure) string {
	text := settingsOf(r.writer, m, "id", "target")
	if m.From == "" {
		text = "From: arrival\n" + text
	}
	if m.Target != nil { // It is declared a time, but is in the unit of what the measure records.
		target := r.recorded(r.measure(m)).Write(*m.Target)
		if f, isFormula := fields.FormulaAt(&m, "target"); isFormula {
			target = notation.OneLine(f.Text) + " = " + target
		}
		text += "\nTarget: " + target
	}
	return text
}
