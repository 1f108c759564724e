package result

import (
	"encoding/json"
	"strings"
)

// byType begins the keys of the figures for one type, and holds them in JSON.
const byType = "types"

// ForType is the key of the measure for the entities of one type, as in
// "types.urgent.wait". With no type it is the measure itself.
func (m Measure) ForType(id string) Measure {
	if id == "" {
		return m
	}
	return byType + "." + Measure(id) + "." + m
}

// Split undoes [Measure.ForType].
func (m Measure) Split() (plain Measure, typeID string) {
	if rest, typed := strings.CutPrefix(string(m), byType+"."); typed {
		typeID, rest, _ = strings.Cut(rest, ".")
		return Measure(rest), typeID
	}
	return m, ""
}

// MarshalJSON puts the figures for each type in an object of their own.
func (fs Figures) MarshalJSON() ([]byte, error) {
	if fs == nil {
		return []byte("null"), nil
	}
	all, types := make(map[Measure]any, len(fs)), map[string]map[Measure]Figure{}
	for key, f := range fs {
		plain, id := key.Split()
		if id == "" {
			all[key] = f
			continue
		}
		if types[id] == nil {
			types[id], all[byType] = map[Measure]Figure{}, types
		}
		types[id][plain] = f
	}
	return json.Marshal(all)
}

// UnmarshalJSON reads what [Figures.MarshalJSON] writes.
func (fs *Figures) UnmarshalJSON(text []byte) error {
	var all map[Measure]json.RawMessage
	if err := json.Unmarshal(text, &all); err != nil || all == nil {
		return err
	}
	var types map[string]map[Measure]Figure
	*fs = make(Figures, len(all))
	for key, part := range all {
		var f Figure
		var err error
		if key == byType {
			err = json.Unmarshal(part, &types)
		} else if err = json.Unmarshal(part, &f); err == nil {
			(*fs)[key] = f
		}
		if err != nil {
			return err
		}
	}
	for id, figures := range types {
		for key, f := range figures {
			(*fs)[key.ForType(id)] = f
		}
	}
	return nil
}
