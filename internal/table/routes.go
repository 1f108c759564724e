package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/phrase"
)

// The limits of a pasted table of routes.
const (
	maxRouteRows = 20_000
	maxStations  = 500
)

// Route is the steps of one product, in order. Product is empty if the table has no such column.
type Route struct {
	Product string
	Steps   []RouteStep
}

// RouteStep is one row of a table of routes. Its Time may be nil.
type RouteStep struct {
	Station string
	Time    *model.Time

	number float64
	row    int
}

// ReadRoutes reads pasted rows of product, step, station and time, of which only
// the station must be there. With headings the columns may come in any order.
// A blank product is the one above. It gives at least one route.
func ReadRoutes(pasted string, unit model.TimeUnit) ([]Route, error) {
	rows, err := pastedRows(pasted)
	if err != nil {
		return nil, err
	}
	if len(rows) > maxRouteRows {
		return nil, fmt.Errorf("the table is past the limit of %s steps", phrase.Number(maxRouteRows))
	}
	columns, rows := routeColumnsOf(withoutTotal(rows), unit)
	if len(rows) == 0 || columns.station < 0 {
		return nil, errors.New("copy rows of product, step, station and time from a spreadsheet first")
	}
	var routes []Route
	positions, stations, product := map[string]int{}, map[string]bool{}, ""
	for _, r := range rows {
		if cell := columns.in(r, columns.product); !isDitto(cell) {
			product = cmp.Or(cell, product)
		}
		step, err := columns.read(r, unit)
		if err == nil && product == "" && columns.product >= 0 {
			err = errors.New("it names no product")
		}
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", r.number, err)
		}
		key := NameKey(product)
		if _, known := positions[key]; !known {
			positions[key], routes = len(routes), append(routes, Route{Product: product})
		}
		routes[positions[key]].Steps = append(routes[positions[key]].Steps, step)
		if stations[NameKey(step.Station)] = true; len(stations) > maxStations || len(routes) > model.MaxTypes {
			return nil, fmt.Errorf("the table is past the limit of %d stations or %d products", maxStations, model.MaxTypes)
		}
	}
	for _, route := range routes {
		if err := route.sort(); err != nil {
			return nil, err
		}
	}
	return routes, nil
}

// NameKey is the same for names that differ only in letter case, spacing, or how their accents are stored.
func NameKey(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(name)), " "))
}

func (r Route) sort() error {
	slices.SortStableFunc(r.Steps, func(a, b RouteStep) int { return cmp.Compare(a.number, b.number) })
	for i := 1; i < len(r.Steps); i++ {
		if a, b := r.Steps[i-1], r.Steps[i]; a.number == b.number {
			return fmt.Errorf("rows %d and %d are both step %v of one product; number them apart", a.row, b.row, a.number)
		}
	}
	return nil
}

func (c routeColumns) read(r row, unit model.TimeUnit) (step RouteStep, err error) {
	step = RouteStep{Station: c.in(r, c.station), number: float64(r.number), row: r.number}
	if step.Station == "" {
		return step, errors.New("it names no station")
	}
	if c.step >= 0 {
		if step.number, err = phrase.ParseNumber(r.cell(c.step)); err != nil {
			return step, fmt.Errorf("the step %.40q is not a number", r.cell(c.step))
		}
	}
	if text := c.in(r, c.time); text != "" {
		step.Time, err = ReadTime(text, c.unit, unit)
	}
	return step, err
}

// ReadTime reads a duration, or a formula that has a function in it.
func ReadTime(text string, from, to model.TimeUnit) (*model.Time, error) {
	factor := from.Seconds() / to.Seconds()
	if term, err := formula.Parse(text); err == nil && strings.Contains(text, "(") {
		if t, is := distributionOf(term, factor); is {
			return t, nil
		}
		if factor != 1 {
			text = formula.Scale(text, factor)
		}
		return &model.Time{Dist: model.Live, Formula: model.Formula(text)}, nil
	}
	v, err := phrase.ParseTime(text, from)
	return &model.Time{Value: formula.Tidy(v * factor)}, err
}

// distributionOf makes "exponential(5)" an ordinary time, whose mean is known.
func distributionOf(term *formula.Term, factor float64) (*model.Time, bool) {
	t := &model.Time{Dist: model.Dist(term.Op)}
	family := t.Dist.Family()
	if family.Dist != t.Dist || len(family.Params) != len(term.Args) {
		return nil, false
	}
	for i, p := range family.Params {
		if p.List != nil || term.Args[i].Op != formula.Literal {
			return nil, false
		}
		if *p.Number(t) = term.Args[i].Value; p.IsTime {
			*p.Number(t) = formula.Tidy(term.Args[i].Value * factor)
		}
	}
	return t, true
}
