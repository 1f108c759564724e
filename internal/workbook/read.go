package workbook

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/cells"
	"sluice/internal/fields"
	"sluice/internal/table/xlsx"
)

// Read reads a model. As with [model.Decode], unfinished work opens. For bad
// cells the error is [model.Problems], with a sheet and an address for each.
func Read(data []byte) (*model.Model, error) {
	if len(data) > model.MaxFileSize {
		return nil, fmt.Errorf("the workbook is larger than the limit of %d MB", model.MaxFileSize>>20)
	}
	book, err := xlsx.Open(data, mostUnpacked)
	if err != nil {
		return nil, err
	}
	r := &reader{book: book, items: map[string][]address{}}
	if err := r.gather(); err != nil {
		return nil, err
	}
	r.codec = cells.For(r.outline())
	r.codec.Lists.All = r.lists
	for _, record := range r.records {
		r.fill(record)
	}
	if r.faults != nil {
		return nil, r.faults
	}
	m, err := decode(r.records...)
	if err != nil {
		return nil, r.locate(err)
	}
	return m, nil
}

type reader struct {
	book    *xlsx.Book
	codec   *cells.Codec
	cells   int // loaded so far
	records []*record
	lists   []cells.List
	items   map[string][]address // of each list's items, by its name
	faults  model.Problems
}

// record is an item of one of the model's lists, a struct in the model, or the model's own settings.
type record struct {
	of      *fields.Field // nil for the model's own
	begins  address
	given   []given
	members members
}

// given is the cell of one field.
type given struct {
	*fields.Field
	entry
}

func (rec *record) find(name string) *given {
	if i := slices.IndexFunc(rec.given, func(g given) bool { return g.Name == name }); i >= 0 {
		return &rec.given[i]
	}
	return nil
}

func (r *reader) fail(at address, err error) {
	switch {
	case len(r.faults) < mostFaults:
		r.faults = append(r.faults, model.Problem{Place: at.String(), Message: err.Error()})
	case len(r.faults) == mostFaults:
		r.faults = append(r.faults, model.Problem{Message: fmt.Sprintf("only the first %d problems are listed", mostFaults)})
	}
}

// outline is a model with just the unit, the ids and the labels, by which the other cells are read.
func (r *reader) outline() *model.Model {
	m := model.New()
	r.codec = cells.For(m)
	for _, rec := range r.records {
		switch {
		case rec.of == nil:
			m.TimeUnit = model.TimeUnit(cmp.Or(r.peek(rec, "time_unit"), string(model.Minute)))
		case rec.of.Type.Kind() == reflect.Slice:
			item, list := reflect.New(rec.of.Type.Elem()).Elem(), rec.of.In(fields.Root(m))
			for _, name := range []string{"id", "label"} {
				if g := rec.find(name); g != nil {
					g.In(item).SetString(r.peek(rec, name))
				}
			}
			list.Set(reflect.Append(list, item))
		}
	}
	return m
}

// peek reads a field that is text. Any fault in it is told when its turn comes.
func (r *reader) peek(rec *record, name string) (text string) {
	if g := rec.find(name); g != nil {
		setting, _ := r.read(*g, "")
		_ = json.Unmarshal(setting, &text)
	}
	return text
}

func (r *reader) read(g given, kind model.Kind) (json.RawMessage, error) {
	text, err := g.text(g.Type.Kind() == reflect.String)
	if err != nil {
		return nil, err
	}
	if list, rest, _ := r.codec.Lists.Named(text); list != nil && strings.EqualFold(rest, joined) {
		var whole strings.Builder
		for i, quoted := range list.Items {
			piece, err := strconv.Unquote(quoted)
			if err != nil {
				return nil, &cells.ItemError{List: list.Name, Index: i, Err: errors.New("a piece of a long text must stay in its quotes")}
			}
			whole.WriteString(piece)
		}
		text = whole.String()
	} else if _, _, err := r.codec.Lists.Named(text); err != nil {
		return nil, err
	}
	return r.codec.Read(cells.Place{Field: g.Field, Kind: kind}, text)
}

func (r *reader) fill(rec *record) {
	rec.members = members{}
	kind := model.Kind(r.peek(rec, "kind"))
	for _, g := range rec.given {
		if len(r.faults) > mostFaults {
			return
		}
		setting, err := r.read(g, kind)
		if item, inList := errors.AsType[*cells.ItemError](err); inList {
			r.fail(r.items[item.List][item.Index], item.Err)
		} else if err != nil {
			r.fail(g.address, fmt.Errorf("%s: %w", g.Label, err))
		} else if setting != nil {
			rec.members[g.Name] = setting
		}
	}
}

func decode(records ...*record) (*model.Model, error) {
	whole, lists := map[string]any{}, map[string][]members{}
	for _, rec := range records {
		switch {
		case rec.of == nil:
			for name, setting := range rec.members {
				whole[name] = setting
			}
		case rec.of.Type.Kind() == reflect.Slice:
			lists[rec.of.Name] = append(lists[rec.of.Name], rec.members)
			whole[rec.of.Name] = lists[rec.of.Name]
		default:
			whole[rec.of.Name] = rec.members
		}
	}
	text, err := json.Marshal(whole)
	if err != nil {
		return nil, err
	}
	return model.Decode(text)
}

// locate finds the cells that the model refused, by trying each row alone.
func (r *reader) locate(refusal error) error {
	for _, rec := range r.records {
		_, err := decode(rec)
		problems, _ := errors.AsType[model.Problems](err)
		for _, p := range problems {
			at, message := rec.begins, p.Message // which begins with a path
			if rec.of != nil {
				message = strings.TrimPrefix(strings.TrimPrefix(message, rec.of.Name+"."), "0.")
			}
			if g := rec.find(message[:max(0, strings.IndexAny(message, ". "))]); g != nil {
				at = g.address
			}
			r.fail(at, errors.New(message))
		}
		if len(r.faults) > mostFaults {
			break
		}
	}
	if r.faults == nil {
		return refusal
	}
	return r.faults
}
