package jsontree

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/internal/spelling"
)

// Reach follows names and list positions into a value.
func (v *Value) Reach(steps []string) (*Value, error) { return v.reach(steps, false) }

// Change puts JSON or a bare word some steps inside the value, making any fields
// that are missing, and returns what it put there. A null removes a field.
func (v *Value) Change(steps []string, text string) (*Value, error) {
	v, err := v.reach(steps, true)
	if err == nil {
		err = v.assign(text)
	}
	if err != nil {
		return nil, err
	}
	if v.Data == nil && v.Parent != nil {
		v.Parent.Remove(func(field *Value) bool { return field == v })
	}
	return v, nil
}

// Remove takes some fields out of an object. It leaves any other value alone.
func (v *Value) Remove(unwanted func(field *Value) bool) {
	if fields, ok := v.Data.(Object); ok {
		v.Data = slices.DeleteFunc(fields, unwanted)
	}
}

func (v *Value) reach(steps []string, add bool) (*Value, error) {
	var err error
	for i := 0; i < len(steps) && err == nil; i++ {
		v, err = v.child(steps[i], add)
	}
	return v, err
}

func (v *Value) child(name string, add bool) (*Value, error) {
	path := v.PathFrom(nil)
	if v.Data == nil && add {
		v.Data = Object{}
	}
	switch data := v.Data.(type) {
	case Object:
		return v.member(data, name, add)
	case Numbers:
		var items List
		for item := range data.Items() {
			items = append(items, &Value{Parent: v, Name: strconv.Itoa(len(items)), Data: scalarOf(string(item))})
		}
		v.Data = items
		return v.child(name, add)
	case List:
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(data) {
			return data[i], nil
		}
		return nil, fmt.Errorf("%s is a list of %d, numbered from 0, so it has no %.40q", path, len(data), name)
	case nil:
		return nil, fmt.Errorf("%s is not set, so it has no %.40q", path, name)
	}
	return nil, fmt.Errorf("%s is %v, so it has no %.40q; set %s as a whole", path, v, name, path)
}

func (v *Value) member(fields Object, name string, add bool) (*Value, error) {
	var names []string
	for _, f := range fields {
		if f.Name == name {
			return f, nil
		}
		names = append(names, f.Name)
	}
	if !add {
		return nil, fmt.Errorf("%s has no %.40q%s", v.PathFrom(nil), name, spelling.Suggest(name, names))
	}
	added := &Value{Parent: v, Name: name}
	fields = append(fields, added)
	v.Data = fields
	return added, nil
}

func (v *Value) assign(text string) error {
	if text == "" || !strings.ContainsAny(text[:1], `{["`) {
		v.Data = scalarOf(text)
		return nil
	}
	parsed, err := Parse([]byte(text))
	if err == nil {
		// Its children still point to parsed, which must stand in the same place.
		v.Data, parsed.Parent, parsed.Name = parsed.Data, v.Parent, v.Name
	}
	return err
}

func scalarOf(word string) any {
	if data, isLiteral := literals[strings.ToLower(word)]; isLiteral {
		return data
	}
	number, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return word
	}
	return json.Number(word)
}
