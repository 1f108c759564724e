package story

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/formula"
	"sluice/internal/modeltest"
)

// These tests hold docs/formulas.md, docs/sets.md and docs/staff.md to what the program does.

var codeSpan = regexp.MustCompile("`([^`]*)`")

func spansIn(text string) (spans []string) {
	for _, match := range codeSpan.FindAllStringSubmatch(text, -1) {
		spans = append(spans, match[1])
	}
	return spans
}

func sectionOn(page, heading string) string {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("../../docs/"+page+".md"))), "\n## "+heading+"\n")
	section, _, _ := strings.Cut(rest, "\n## ")
	return section
}

// rowsUnder gives the cells of a section's tables whose first column has a heading.
func rowsUnder(page, section, heading string) (rows [][]string) {
	for block := range strings.SplitSeq(sectionOn(page, section), "\n\n") {
		if lines := strings.Split(strings.TrimSpace(block), "\n"); strings.HasPrefix(lines[0], "| "+heading+" |") {
			for _, line := range lines[2:] {
				rows = append(rows, strings.Split(strings.Trim(line, "| "), "|"))
			}
		}
	}
	return rows
}

func testbed(t *testing.T, name string) *model.Model {
	return modeltest.Decode(t, string(must(os.ReadFile("testdata/recipes/"+name+".json"))))
}

func TestManualHasEveryBuiltinName(t *testing.T) {
	var listed, known []string
	for _, row := range rowsUnder("formulas", "Names", "Name") {
		listed = append(listed, spansIn(row[0])...)
	}
	for _, b := range formula.Builtins {
		known = append(known, b.Usage())
	}
	slices.Sort(listed)
	if slices.Sort(known); !slices.Equal(listed, known) {
		t.Errorf("the manual has\n%q, want\n%q", listed, known)
	}
}

func TestRecipesOfFormulas(t *testing.T) { tryRecipes(t, "formulas", "shop") }

func TestRecipesOfSets(t *testing.T) { tryRecipes(t, "sets", "works") }

func TestRecipesOfStaffAndMachines(t *testing.T) { tryRecipes(t, "staff", "floor") }

func tryRecipes(t *testing.T, page, on string) {
	recipes := rowsUnder(page, "Recipes", "For")
	if len(recipes) == 0 {
		t.Fatal("the manual has no recipes")
	}
	for _, row := range recipes {
		m := testbed(t, on)
		for _, setting := range spansIn(row[1]) {
			path, value, hasPath := strings.Cut(setting, "=")
			if !hasPath { // No path reaches a score.
				m.Scores[0].Value = model.Formula(setting)
				continue
			}
			drawLink(m, path)
			if err := m.Set(path, value); err != nil {
				t.Fatalf("%s: %v", row[0], err)
			}
		}
		o, err := observe(t.Context(), m, true)
		if err != nil {
			t.Fatalf("%s: %v", row[0], err)
		}
		for claim := range strings.SplitSeq(strings.TrimSpace(row[2]), "; ") {
			if err := o.bearsOut(claim); err != nil {
				t.Errorf("%s: %v", row[0], err)
			}
		}
	}
}

// drawLink adds the link that a path names, if the model lacks it.
func drawLink(m *model.Model, path string) {
	parts := strings.Split(path, ".")
	if len(parts) > 2 && parts[1] == "to" && !slices.ContainsFunc(m.Links, func(l model.Link) bool { return l.From == parts[0] && l.To == parts[2] }) {
		m.Links = append(m.Links, model.Link{From: parts[0], To: parts[2]})
	}
}

// bearsOut takes "A 10, B 15", "lost: D 3" or "`scores.profit` is 8".
func (o outcome) bearsOut(claim string) error {
	if path, value, isFigure := strings.Cut(claim, " is "); isFigure {
		return o.meets(strings.Trim(path, "`"), json.RawMessage(value))
	}
	exit := "out"
	if rest, isLost := strings.CutPrefix(claim, "lost: "); isLost {
		exit, claim = "gone", rest
	}
	var left []string
	for _, v := range o.visits[exit] {
		left = append(left, fmt.Sprintf("%c %.4g", 'A'+v.Entity-1, v.Left.Units()))
	}
	return unless(strings.Join(left, ", ") == claim, left, claim)
}

func TestManualQuotesErrorsAndConversions(t *testing.T) {
	quotes := func(section, text string) {
		if !strings.Contains(sectionOn("formulas", section), text) {
			t.Errorf("the section %s lacks %s", section, text)
		}
	}
	for _, time := range []string{"2 * wrok", "work - 2"} {
		m := testbed(t, "shop")
		m.Node("desk").Time = &model.Time{Formula: model.Formula(time)}
		_, err := study.Run(t.Context(), m, study.Options{})
		quotes("Errors", fmt.Sprintf("```text\n%v\n```", err))
	}
	m := testbed(t, "shop")
	m.Links[0].If = "now > due"
	m.ConvertUnit(model.Minute)
	quotes("Units", fmt.Sprintf("`work` becomes `%s`", m.Node("desk").Time.Formula))
	quotes("Units", fmt.Sprintf("`now > due` becomes `%s`", m.Links[0].If))
}
