package workbook

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sluice/internal/cells"
	"sluice/internal/fields"
	"sluice/internal/spelling"
)

// gather finds which cell is which field of what. It passes over the user's own sheets.
func (r *reader) gather() error {
	lists, settings := layout()
	readers := map[string]func(*sheet){
		sheetKey(modelSheet): func(s *sheet) { r.gatherSettings(s, settings) }, sheetKey(listsSheet): r.gatherLists,
	}
	for _, list := range lists {
		readers[sheetKey(list.Label)] = func(s *sheet) { r.gatherItems(s, list) }
	}
	seen := map[string]string{}
	for _, tab := range r.book.Tabs {
		key := sheetKey(tab.Name)
		if readers[key] == nil || strings.HasPrefix(tab.Name, ownMark) {
			continue
		}
		if seen[key] != "" {
			return fmt.Errorf("the sheets %q and %q would hold the same; rename one", seen[key], tab.Name)
		}
		s, err := r.load(tab)
		if err != nil {
			return err
		}
		seen[key] = tab.Name
		readers[key](s)
	}
	if seen[sheetKey("Nodes")] == "" {
		return errors.New("the workbook has no sheet called Nodes, so it holds no model; export a model to see the layout")
	}
	return nil
}

// sheetKey overlooks letter case and a plural.
func sheetKey(name string) string { return strings.TrimSuffix(cells.Fold(name), "s") }

func (r *reader) gatherItems(s *sheet, list *fields.Field) {
	all := columnsOf(list)
	known := cells.Headings(all)
	var titles []string
	for _, f := range all {
		titles = append(titles, cells.Heading(f, all))
	}
	headings, body := s.headed(func(heading string) bool { return known[cells.Fold(heading)] != nil })
	if headings == nil && len(s.rows) > 0 {
		r.fail(s.entries(s.rows[0])[0].address, fmt.Errorf("the sheet has no row of headings, such as %q", titles[0]))
	}
	columns, places := map[int]*fields.Field{}, map[*fields.Field]int{}
	for _, h := range headings {
		title := strings.TrimSpace(h.stored.Value)
		f := known[cells.Fold(title)]
		switch _, twice := places[f]; {
		case strings.HasPrefix(title, ownMark):
			f = nil
		case f == nil:
			r.fail(h.address, notASetting(title, titles))
		case twice:
			r.fail(h.address, fmt.Errorf("%q heads two columns; remove one", title))
		default:
			places[f] = h.column
		}
		columns[h.column] = f
	}
	for _, f := range all {
		if _, has := places[f]; f.Required && !has && len(body) > 0 {
			r.fail(headings[0].address, fmt.Errorf("the sheet needs a column %q", f.Label))
		}
	}
	for _, row := range body {
		r.gatherItem(s.entries(row), list, columns, places)
	}
}

func (r *reader) gatherItem(row []entry, list *fields.Field, columns map[int]*fields.Field, places map[*fields.Field]int) {
	rec := &record{of: list, begins: row[0].address}
	for _, e := range row {
		if f, headed := columns[e.column]; !headed {
			r.fail(e.address, fmt.Errorf("its column has no heading; for a column of your own, begin the heading with %s", ownMark))
		} else if f != nil {
			rec.given = append(rec.given, given{f, e})
		}
	}
	if rec.given == nil {
		return
	}
	for _, f := range columnsOf(list) {
		if column, has := places[f]; has && f.Required && rec.find(f.Name) == nil {
			r.fail(address{rec.begins.sheet, rec.begins.row, column}, fmt.Errorf("%s: it cannot be left empty", f.Label))
		}
	}
	r.records = append(r.records, rec)
}

func notASetting(title string, known []string) error {
	return fmt.Errorf("%.80q is not a setting, and does not begin with %s as your own do%s", title, ownMark, spelling.Suggest(title, known))
}

func (r *reader) gatherSettings(s *sheet, settings []setting) {
	is := func(heading string) func(entry) bool {
		return func(e entry) bool { return cells.Fold(e.stored.Value) == cells.Fold(heading) }
	}
	headings, body := s.headed(func(h string) bool {
		return slices.Contains([]string{cells.Fold(settingHeading), cells.Fold(valueHeading)}, cells.Fold(h))
	})
	names, values := slices.IndexFunc(headings, is(settingHeading)), slices.IndexFunc(headings, is(valueHeading))
	if names < 0 || values < 0 {
		r.fail(address{s.name, 1, 0}, fmt.Errorf("the sheet needs the headings %q and %q", settingHeading, valueHeading))
		return
	}
	var titles []string
	for _, one := range settings {
		titles = append(titles, one.title())
	}
	records := map[*fields.Field]*record{}
	for _, stored := range body {
		row := s.entries(stored)
		name := slices.IndexFunc(row, func(e entry) bool { return e.column == headings[names].column })
		value := slices.IndexFunc(row, func(e entry) bool { return e.column == headings[values].column })
		if value < 0 || name >= 0 && strings.HasPrefix(row[name].stored.Value, ownMark) {
			continue
		}
		if name < 0 {
			r.fail(row[value].address, errors.New("the row names no setting"))
			continue
		}
		at := slices.IndexFunc(titles, func(title string) bool { return is(title)(row[name]) })
		if at < 0 {
			r.fail(row[name].address, notASetting(row[name].stored.Value, titles))
			continue
		}
		one := settings[at]
		if records[one.outer] == nil {
			records[one.outer] = &record{of: one.outer, begins: row[value].address}
			r.records = append(r.records, records[one.outer])
		}
		if records[one.outer].find(one.Name) != nil {
			r.fail(row[name].address, fmt.Errorf("%q is given twice; remove one", one.title()))
		}
		records[one.outer].given = append(records[one.outer].given, given{one.Field, row[value]})
	}
}

// gatherLists knows the headings by their form, which is that of "patients.times".
func (r *reader) gatherLists(s *sheet) {
	headings, body := s.headed(listName.MatchString)
	columns := map[int][]entry{}
	for _, row := range body {
		for _, e := range s.entries(row) {
			columns[e.column] = append(columns[e.column], e)
		}
	}
	for _, h := range headings {
		name := strings.TrimSpace(h.stored.Value)
		at := slices.IndexFunc(r.lists, func(l cells.List) bool { return strings.EqualFold(l.Name, name) })
		if at < 0 {
			at, r.lists = len(r.lists), append(r.lists, cells.List{Name: name})
		}
		list := &r.lists[at]
		for _, e := range columns[h.column] {
			text, err := e.text(false)
			if err != nil {
				r.fail(e.address, err)
			}
			list.Items, r.items[list.Name] = append(list.Items, text), append(r.items[list.Name], e.address)
		}
	}
}

var listName = regexp.MustCompile(`^\s*[\pL\pN\pM_.-]*\.\pL[\pL_]*( \d+)?\s*$`)
