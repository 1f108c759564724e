package trait

import (
	"testing"

	"sluice/engine/model"
)

func TestTraitsAgreeWithTheFieldsOfEachKind(t *testing.T) {
	for _, kind := range model.Kinds {
		is := Of(kind.Value)
		if is.Holds != kind.Value.Has("capacity") || is.Holds != (is.Places != "") {
			t.Errorf("%s: Holds is %v, with places called %q", kind.Label, is.Holds, is.Places)
		}
		if is.Keeps != kind.Value.Has("time") || is.Keeps != (is.Stay != "") {
			t.Errorf("%s: Keeps is %v, with a time called %q", kind.Label, is.Keeps, is.Stay)
		}
	}
}
