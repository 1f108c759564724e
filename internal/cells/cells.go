// Package cells writes each setting of a model as the text of one cell, and reads
// it back, for the workbook and the window's table alike.
//
// It translates between that text and the setting's JSON, and goes by the field's
// declaration. What it writes it has read back, so no value is ever changed: one
// with no plain form is put in quotes or, failing that, given as JSON.
package cells

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// Codec writes and reads the cells of one model. It belongs to one goroutine.
type Codec struct {
	Lists Lists

	unit     model.TimeUnit
	names    *formula.Names
	things   map[fields.Referent]*directory
	unitless map[*fields.Field]bool // times that somewhere in the model are plain numbers
}

// Place says which setting a cell holds.
type Place struct {
	*fields.Field
	Owner string     // names any long list that is taken out of the cell
	Kind  model.Kind // of the node, if it is a node's
}

// value is JSON as encoding/json decodes it, with json.Number for numbers.
type value = any

// jsonLead begins a cell that holds JSON.
const jsonLead = "json "

// For returns the codec of a model. For reading, its unit, ids and labels are enough.
func For(m *model.Model) *Codec {
	c := &Codec{unit: m.TimeUnit, names: fields.NamesIn(m), things: directoriesOf(m), unitless: map[*fields.Field]bool{}}
	fields.Walk(m, func(s *fields.Spot) bool {
		if s.Field.Unit() == fields.Time && s.Unit() != fields.Time {
			c.unitless[s.Field] = true
		}
		return !s.Looks
	})
	return c
}

// Write gives the cell for a setting's JSON. It is empty if there is none.
func (c *Codec) Write(at Place, setting json.RawMessage) string {
	v, err := decode(setting)
	if err != nil || v == nil {
		return ""
	}
	c.Lists.naming = at.Owner + "." + at.Name
	listed := len(c.Lists.All)
	text := c.write(v, c.shapeOf(at.Field))
	if again, err := c.readCell(at, text); err == nil && reflect.DeepEqual(again, v) {
		return text
	}
	c.Lists.keep(listed)
	compact, _ := json.Marshal(v) // It came from JSON.
	return jsonLead + escapes.Replace(string(compact))
}

// escapes hides, within quotes, what a workbook cannot hold or would take for an escape of its own.
var escapes = strings.NewReplacer("_x", `\u005fx`, "\ufffe", `\ufffe`, "\uffff", `\uffff`)

// Read gives the JSON for a cell. It is nil if the cell is empty.
func (c *Codec) Read(at Place, text string) (json.RawMessage, error) {
	v, err := c.readCell(at, text)
	if err != nil || v == nil {
		return nil, err
	}
	return json.Marshal(v)
}

func (c *Codec) readCell(at Place, text string) (value, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	}
	if rest, is := strings.CutPrefix(text, jsonLead); is && json.Valid([]byte(rest)) {
		return decode([]byte(rest))
	}
	if at.Kind != "" && !at.IsOn(string(at.Kind)) {
		return nil, fmt.Errorf("this kind of node (%s) has no such setting; leave the cell empty", at.Kind.Label())
	}
	return c.read(text, c.shapeOf(at.Field))
}

func decode(text []byte) (v value, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&v)
	return v, err
}

// Members gives the JSON of each field that is set in a node, a link or the like.
func Members[T any](item T) (members map[string]json.RawMessage, err error) {
	text, err := json.Marshal(item)
	if err == nil {
		err = json.Unmarshal(text, &members)
	}
	return members, err
}
