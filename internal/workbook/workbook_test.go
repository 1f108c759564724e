package workbook_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/internal/modeltest"
	"sluice/internal/workbook"
)

type tester interface {
	Helper()
	Fatalf(string, ...any)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func written(m *model.Model) []byte {
	var out bytes.Buffer
	must(0, workbook.Write(&out, m))
	return out.Bytes()
}

func opened(m *model.Model) *excelize.File {
	return must(excelize.OpenReader(bytes.NewReader(written(m))))
}

func saved(f *excelize.File) []byte { return must(f.WriteToBuffer()).Bytes() }

// expectModel compares by way of JSON, whose objects have no order.
func expectModel(t tester, data []byte, want *model.Model) {
	t.Helper()
	got, err := workbook.Read(data)
	if err != nil {
		t.Fatalf("%v", err)
	}
	canonical := func(m *model.Model) []string {
		var tree any
		decoder := json.NewDecoder(bytes.NewReader(must(m.Encode())))
		decoder.UseNumber()
		must(0, decoder.Decode(&tree))
		return strings.Split(string(must(json.MarshalIndent(tree, "", ""))), "\n")
	}
	a, b := canonical(got), canonical(want)
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Fatalf("after %.200q\ngot  %.200s\nwant %.200s", a[max(0, i-4):i], a[i], b[i])
		}
	}
}

func TestExamplesComeBackAndReadPlainly(t *testing.T) {
	for _, example := range assets.Examples() {
		t.Run(example.ID, func(t *testing.T) {
			m := example.Model()
			expectModel(t, written(m), m)
			file := opened(m)
			for _, sheet := range []string{"Nodes", "Links", "Resources", "Types"} {
				for _, text := range slices.Concat(must(file.GetRows(sheet))...) {
					if strings.HasPrefix(text, "json ") {
						t.Errorf("%s has %.200s", sheet, text)
					}
				}
			}
		})
	}
}

func TestAnyModelComesBack(t *testing.T) {
	awkward := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"=1+1", " padded ", `"quoted"`, "json 1", "007", "1e3", "_x0041_", "a\r\nb", "[Lists: x] joined", "a; b: (c", "TRUE", "\uffff", "none",
	}))
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		m.Name, m.Nodes[0].Label = awkward.Draw(t, "name"), awkward.Draw(t, "label")
		m.Notes = append(m.Notes, model.Note{Text: awkward.Draw(t, "note"), X: rapid.Float64Range(-1e6, 1e6).Draw(t, "x")})
		m.Run.Seed = rapid.Uint64().Draw(t, "seed")
		for i := range m.Nodes {
			if b := m.Nodes[i].Breakdowns; b != nil && b.List == nil {
				b.Label = awkward.Draw(t, "cause")
			}
		}
		m = must(model.Decode(must(m.Encode())))
		expectModel(t, written(m), m)
	})
}

const shop = `{"name": "Shop", "run": {"length": 480, "start": "06:00"},
	"resources": [{"id": "staff", "label": "Shop staff", "units": 2}],
	"nodes": [
		{"id": "people", "kind": "arrivals", "every": {"dist": "exponential", "mean": 2}},
		{"id": "door", "kind": "entry"},
		{"id": "till", "kind": "process", "label": "=Till", "capacity": 2, "time": 90, "needs": [{"resource": "staff"}]},
		{"id": "out", "kind": "exit"}],
	"links": [{"from": "people", "to": "door"}, {"from": "door", "to": "till"}, {"from": "till", "to": "out"}]}`

func TestUnfinishedAndLongValuesComeBack(t *testing.T) {
	m := modeltest.Decode(t, shop)
	m.Description, m.Nodes[0].Every = strings.Repeat("Long \"words\" 𝄞 _x0041_\n", 4000)+".", nil
	for i := range 20_000 {
		m.Nodes[0].Times = append(m.Nodes[0].Times, float64(i)/7)
	}
	m.FloorPlan = &model.FloorPlan{Image: "data:image/png;base64," + strings.Repeat("AMj/Bw", 50_000), Width: 900}
	m.Links[0].To, m.Links[1].If, m.Nodes[3].Cost, m.Nodes[2].Cost = "gone", "1 +", new(1.0), new(-3.0)
	expectModel(t, written(m), m)
	if got := must(opened(m).GetCellValue("Nodes", "D2")); got != "[Lists: people.times] min" {
		t.Errorf("the times are %.80q", got)
	}
}

func TestCellsAsPeopleReadThem(t *testing.T) {
	file := opened(modeltest.Decode(t, shop))
	want := [][]string{
		{"Id", "Kind", "Label", "Time between arrivals", "Capacity", "Time", "Needs"},
		{"people", "arrivals", "", "exponential(2) min"},
		{"door", "entry"},
		{"till", "process", "=Till", "", "2", "90 min", "staff"},
		{"out", "exit"},
	}
	if got := must(file.GetRows("Nodes")); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the nodes are %q", got)
	}
	if formula := must(file.GetCellFormula("Nodes", "C4")); formula != "" {
		t.Errorf("a label has become the formula %q", formula)
	}
}

// The copy has shared strings, a title, empty rows, capitals, and its sheets and columns backwards.
func TestARearrangedWorkbookReadsTheSame(t *testing.T) {
	for _, example := range assets.Examples() {
		m := example.Model()
		from, to := opened(m), excelize.NewFile()
		for _, name := range slices.Backward(from.GetSheetList()) {
			rows, sheet := must(from.GetRows(name, excelize.Options{RawCellValue: true})), strings.ToUpper(name)
			must(to.NewSheet(sheet))
			must(0, to.SetCellValue(sheet, "A1", "Our "+name+", in March"))
			for y, row := range rows {
				for x, text := range row {
					if y == 0 {
						text = " " + strings.ToUpper(text)
					}
					must(0, to.SetCellValue(sheet, must(excelize.CoordinatesToCellName(len(rows[0])-x+1, 3+2*y)), text))
				}
			}
		}
		expectModel(t, saved(to), m)
	}
}

func TestTypedCells(t *testing.T) {
	m := modeltest.Decode(t, shop)
	file := opened(m)
	clock := must(file.NewStyle(&excelize.Style{NumFmt: 20}))
	for at, value := range map[string]any{"B4": "Process", "F4": 1.5 / 24, "G4": "shop STAFF", "D2": "Exponential(120) s", "H1": "# Checked", "H2": "by us"} {
		must(0, file.SetCellValue("Nodes", at, value))
	}
	must(0, file.SetCellStyle("Nodes", "F4", "F4", clock))
	start := "B" + strings.TrimPrefix(must(file.SearchSheet("Model", "06:00"))[0], "B")
	must(0, file.SetCellValue("Model", start, 0.25))
	must(0, file.SetCellStyle("Model", start, start, clock))
	expectModel(t, saved(file), m)
}

func TestABadCellIsNamed(t *testing.T) {
	for _, c := range []struct{ sheet, at, text, want string }{
		{"Nodes", "F4", "soon", `Sheet Nodes, cell F4: Time: "soon" is not a time`},
		{"Nodes", "F4", "1,440", "Sheet Nodes, cell F4: Time: \"1,440\" could mean"},
		{"Nodes", "F4", "triangular(1, 2)", "cell F4: Time: write triangular(min, mode, max)"},
		{"Nodes", "E4", "2.5", "Sheet Nodes, cell E4: capacity must be a whole number"},
		{"Nodes", "F5", "3", "cell F5: Time: this kind of node (Exit) has no such setting"},
		{"Nodes", "B3", "entri", `cell B3: Kind: "entri" is not known here; did you mean "entry"?`},
		{"Nodes", "B3", "", "cell B3: Kind: it cannot be left empty"},
		{"Nodes", "E1", "Capacty", `cell E1: "Capacty" is not a setting`},
		{"Nodes", "K3", "stray", "cell K3: its column has no heading"},
		{"Nodes", "D2", "[Lists: gone.times]", "cell D2: Time between arrivals: the sheet Lists has no column"},
		{"Links", "B3", "til", `Sheet Links, cell B3: To: there is no node "til"; did you mean "till"?`},
		{"Model", "B2", "7", "Sheet Model, cell B2: the model has format 7"},
	} {
		file := opened(modeltest.Decode(t, shop))
		must(0, file.SetCellValue(c.sheet, c.at, c.text))
		if _, err := workbook.Read(saved(file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q in %s gives %v, want %s", c.text, c.at, err, c.want)
		}
	}
	if _, err := workbook.Read(saved(excelize.NewFile())); err == nil || !strings.Contains(err.Error(), "no sheet called Nodes") {
		t.Errorf("an empty workbook gives %v", err)
	}
}
