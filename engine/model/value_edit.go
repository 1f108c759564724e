package model

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/internal/spelling"
)

// reach follows some steps into a value. With add, it makes missing fields.
func (v *value) reach(steps []string, add bool) (*value, error) {
	var err error
	for i := 0; i < len(steps) && err == nil; i++ {
		v, err = v.child(steps[i], add)
	}
	return v, err
}

// child finds a field or a list position.
func (v *value) child(name string, add bool) (*value, error) {
	_, path := v.locate()
	if v.data == nil && add {
		v.data = object{}
	}
	switch data := v.data.(type) {
	case object:
		return v.member(data, name, add)
	case numbers:
		var items list
		for item := range data.items() {
			items = append(items, &value{parent: v, name: strconv.Itoa(len(items)), data: scalarOf(item)})
		}
		v.data = items
		return v.child(name, add)
	case list:
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(data) {
			return data[i], nil
		}
		return nil, fmt.Errorf("%s is a list of %d, numbered from 0, so it has no %.40q", path, len(data), name)
	case nil:
		return nil, fmt.Errorf("%s is not set, so it has no %.40q", path, name)
	}
	return nil, fmt.Errorf("%s is %v, so it has no %.40q; set %s as a whole", path, v, name, path)
}

func (v *value) member(fields object, name string, add bool) (*value, error) {
	if keyedByType := slices.Contains([]string{"by_type", "mix", "weight"}, v.name); !keyedByType {
		name = strings.ToLower(name)
	}
	var names []string
	for _, f := range fields {
		if f.name == name {
			return f, nil
		}
		names = append(names, f.name)
	}
	if !add {
		_, path := v.locate()
		return nil, fmt.Errorf("%s has no %.40q%s", path, name, spelling.Suggest(name, names))
	}
	added := &value{parent: v, name: name}
	fields = append(fields, added)
	v.data = fields
	return added, nil
}

// change puts a new value some steps inside this one, and returns it.
func (v *value) change(steps []string, text string) (*value, error) {
	v, err := v.reach(steps, true)
	if err == nil {
		err = v.assign(text)
	}
	if err != nil {
		return nil, err
	}
	if fields, inObject := v.parent.data.(object); inObject {
		v.parent.data = slices.DeleteFunc(fields, func(f *value) bool { return f == v && v.data == nil || v.outdates(f) })
	}
	return v, nil
}

// outdates reports whether v names a distribution that has no use for a parameter.
func (v *value) outdates(parameter *value) bool {
	name, _ := v.data.(string)
	params := Dist(strings.ToLower(name)).Family().Params
	return v.name == "dist" && parameter != v && !slices.ContainsFunc(params, func(p Param) bool { return p.Name == parameter.name })
}

// assign replaces the value with JSON or a bare word.
func (v *value) assign(text string) error {
	if text == "" || !strings.ContainsAny(text[:1], `{["`) {
		v.data = scalarOf(text)
		return nil
	}
	parsed, err := parse([]byte(text))
	if err == nil {
		// Its children still point to parsed, which must stand in the same place.
		v.data, parsed.parent, parsed.name = parsed.data, v.parent, v.name
	}
	return err
}

func scalarOf(word string) any {
	switch lower := strings.ToLower(word); lower {
	case "null":
		return nil
	case "true", "false":
		return lower == "true"
	}
	number, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return word
	}
	return json.Number(word)
}
