package workbook

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/cells"
	"sluice/internal/fields"
)

// first are the lists that have a sheet even when they are empty, in the order of the sheets.
var first = []string{"nodes", "links", "resources", "types"}

type members = map[string]json.RawMessage

// Write writes a model, whether or not it can run.
func Write(w io.Writer, m *model.Model) error {
	text, err := m.Encode()
	if err != nil {
		return err
	}
	var whole members
	if err := json.Unmarshal(text, &whole); err != nil {
		return err
	}
	codec := cells.For(m)
	lists, settings := layout()
	rank := func(f *fields.Field) uint { return uint(slices.Index(first, f.Name)) }
	slices.SortStableFunc(lists, func(a, b *fields.Field) int { return cmp.Compare(rank(a), rank(b)) })

	var pages []page
	for _, list := range lists {
		var items []members
		if _ = json.Unmarshal(whole[list.Name], &items); items != nil || slices.Contains(first, list.Name) { // It may be left out.
			pages = append(pages, listPage(codec, list, items))
		}
	}
	pages = append(pages, modelPage(codec, settings, whole))
	if len(codec.Lists.All) > 0 {
		pages = append(pages, listsPage(codec.Lists.All))
	}
	return writePages(w, append(pages, helpPage(lists, settings)))
}

func listPage(codec *cells.Codec, list *fields.Field, items []members) page {
	all := columnsOf(list)
	columns := slices.DeleteFunc(slices.Clone(all), func(f *fields.Field) bool {
		return !f.Required && f.Name != "label" && !slices.ContainsFunc(items, func(item members) bool { return item[f.Name] != nil })
	})
	slices.SortStableFunc(columns, func(a, b *fields.Field) int { return cmp.Compare(lateness(a), lateness(b)) })
	p := page{name: list.Label, rows: make([][]cell, 1, 1+len(items))}
	for _, f := range columns {
		p.rows[0] = append(p.rows[0], cell{text: cells.Heading(f, all)})
	}
	for _, item := range items {
		at := cells.Place{Owner: list.Name}
		_ = json.Unmarshal(item["id"], &at.Owner) // Not all have these two.
		_ = json.Unmarshal(item["kind"], &at.Kind)
		row := make([]cell, len(columns))
		for i, f := range columns {
			at.Field = f
			row[i] = cellFor(codec, at, item[f.Name])
		}
		p.rows = append(p.rows, row)
	}
	return p
}

// lateness puts positions and the like after the settings.
func lateness(f *fields.Field) int {
	if f.Looks && f.Name != "label" {
		return 1
	}
	return 0
}

// cellFor takes a text that is too long for a cell to the sheet Lists, in pieces.
func cellFor(codec *cells.Codec, at cells.Place, setting json.RawMessage) cell {
	text := codec.Write(at, setting)
	if len(text) <= longestCell {
		return cell{text, !strings.HasPrefix(string(setting), `"`)}
	}
	var pieces []string
	for piece := range slices.Chunk([]rune(text), longestPiece) {
		pieces = append(pieces, cells.Quote(string(piece)))
	}
	return cell{text: codec.Lists.Add(at.Owner+"."+at.Name, pieces) + " " + joined}
}

// joined follows the name of a list whose items are the pieces of one cell.
const joined = "joined"

func modelPage(codec *cells.Codec, settings []setting, whole members) page {
	p := page{name: modelSheet, rows: [][]cell{texts(settingHeading, valueHeading)}}
	for _, s := range settings {
		own, at := whole, cells.Place{Field: s.Field, Owner: "model"}
		if s.outer != nil {
			own, at.Owner = nil, s.outer.Name
			if json.Unmarshal(whole[s.outer.Name], &own) != nil {
				continue
			}
		}
		p.rows = append(p.rows, []cell{{text: s.title()}, cellFor(codec, at, own[s.Name])})
	}
	return p
}

// listsPage has a column for each list. One too long for that goes on in the next, under the same name.
func listsPage(lists []cells.List) page {
	p := page{name: listsSheet, rows: make([][]cell, 1)}
	for _, list := range lists {
		for items := range slices.Chunk(list.Items, longestColumn) {
			column := len(p.rows[0])
			p.rows[0] = append(p.rows[0], cell{text: list.Name})
			for i, item := range items {
				if i+1 == len(p.rows) {
					p.rows = append(p.rows, nil)
				}
				p.rows[i+1] = append(append(p.rows[i+1], make([]cell, column-len(p.rows[i+1]))...), cell{item, true})
			}
		}
	}
	return p
}

// helpPage lists every column that could be added. It is not read back.
func helpPage(lists []*fields.Field, settings []setting) page {
	p := page{name: helpSheet, rows: [][]cell{
		texts("Sheet", "Column", "Kinds of node", "Holds"),
		texts("Any", "A time", "", "5 min, 1:30, exponential(5) min, triangular(2, 4, 7) min, a formula, or by type: urgent: 3 min, routine: 5 min"),
		texts("Any", "A list", "", "Items between semicolons: nurse; doctor, units: 2"),
		texts("Any", ownMark+" Anything", "", "Your own notes and sums. Such a column is not read, and nor is a sheet of your own."),
	}}
	add := func(sheet, title string, f *fields.Field) {
		var keywords []string
		for _, choice := range f.Choices() {
			keywords = append(keywords, cmp.Or(choice.Value, strings.ToLower(choice.Label)))
		}
		help := strings.Trim(f.Help+": "+strings.Join(keywords, ", "), ": ")
		p.rows = append(p.rows, texts(sheet, title, strings.Join(f.On, ", "), help))
	}
	for _, list := range lists {
		for _, f := range columnsOf(list) {
			add(list.Label, cells.Heading(f, columnsOf(list)), f)
		}
	}
	for _, s := range settings {
		add(modelSheet, s.title(), s.Field)
	}
	return p
}
