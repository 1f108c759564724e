package persist

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/blocks"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/pictogram"
)

func TestSecondModelOpensWhole(t *testing.T) {
	m := open(t, secondModel).Model
	wantKept(t, read(t, secondModel), m)
	must(t, m.Check().Err())
}

// A workbook's headings are the fields' labels, so a label that changes must still be read.
func TestSampleWorkbooksOpenWhole(t *testing.T) {
	for book, same := range map[string]string{sampleWorkbook: sampleModel, secondWorkbook: secondModel} {
		if changes := Changes(open(t, same).Model, open(t, book).Model); len(changes) > 0 {
			t.Errorf("%s differs: %v", book, changes)
		}
	}
}

func TestSecondBlockOpensWhole(t *testing.T) {
	all, faults := blocks.Read(os.DirFS(secondBlocks))
	if len(all) != 1 {
		t.Fatalf("there are %d blocks: %v", len(all), faults)
	}
	wantKept(t, read(t, secondBlocks+"/oven.json"), all[0])
}

func TestSecondProjectOpensWhole(t *testing.T) {
	p := openWithOutcomes(t, secondProject)
	wantKept(t, read(t, secondModel), p.Model)
	if len(p.Versions) != 3 || p.Versions[1].Name() != "In hours" {
		t.Fatalf("it has %d versions, or one has lost its name", len(p.Versions))
	}
	if versions := versionModels(t, p); !same(t, versions[1].FloorPlan, p.Model.FloorPlan) || versions[2].FloorPlan != nil {
		t.Error("the versions' floor plans differ")
	}
	detail := p.Result.Detail
	gloves, sets := detail.Timeline.Resources["gloves"], detail.Sets["fit"]
	curves := []result.Series{gloves.Level, gloves.Owed, detail.Timeline.Variables["cash"].Level}
	if len(detail.Measures["lateness"].Bins) == 0 || len(sets.Sizes.Bins) == 0 || len(sets.Last) == 0 ||
		slices.ContainsFunc(curves, func(s result.Series) bool { return len(s) == 0 }) {
		t.Error("some of the charts' data is lost")
	}
}

func TestSamplesUseEveryFieldAndKeyword(t *testing.T) {
	unused := map[string]bool{}
	declare(reflect.TypeFor[model.Model](), unused)
	for _, b := range formula.Builtins {
		unused["formula "+string(b.Name)] = true
	}
	for _, name := range pictogram.Names() {
		unused["picture "+name] = true
	}
	for _, section := range model.ReportSections {
		unused["section "+section.Value] = true
	}
	samples := versionModels(t, open(t, secondProject))
	for _, m := range append(samples, open(t, sampleModel).Model, open(t, secondBlocks+"/oven.json").Model) {
		strikeOff(m, unused)
	}
	for _, name := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("no sample has %s: add one that does, and leave the others as they are", name)
	}
}

func nameOf(f *fields.Field) string { return f.Owner.Name() + "." + f.Name }

// declare adds every field and keyword that a value of some type can have.
func declare(t reflect.Type, names map[string]bool) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		declare(t.Elem(), names)
	case reflect.Struct:
		for _, f := range fields.OfType(t) {
			if !names[nameOf(f)] {
				names[nameOf(f)] = true
				declare(f.Type, names)
			}
		}
	case reflect.String:
		for i, choice := range fields.ChoicesOf(t) {
			if i > 0 { // The default need not be written.
				names[t.Name()+" "+choice.Value] = true
			}
		}
	}
}

func strikeOff(m *model.Model, names map[string]bool) {
	fields.Walk(m, func(s *fields.Spot) bool {
		if s.IsSet() {
			delete(names, nameOf(s.Field))
		}
		if s.Value.Kind() == reflect.String {
			delete(names, s.Value.Type().Name()+" "+s.Value.String())
			delete(names, s.Name+" "+s.Value.String())
		}
		return true
	})
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) {
		if whole, err := s.Parse(); err == nil {
			for term := range whole.All() {
				delete(names, "formula "+string(term.Op))
			}
		}
	})
	if m.Report != nil {
		for _, section := range m.Report.Omit {
			delete(names, "section "+section)
		}
	}
}
