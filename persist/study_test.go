package persist

import (
	"encoding/json"
	"reflect"
	"testing"

	"sluice/engine/result"
	"sluice/persist/internal/store"
)

func TestASearchKeepsItsRemarks(t *testing.T) {
	remarks := []result.Remark{{Before: "The nearest is ", Set: map[string]json.RawMessage{"tellers.capacity": json.RawMessage("4")}, After: "."}}
	saved := Study[result.Search]{Model: bank(1), Outcome: &result.Search{Remarks: remarks}}
	records, err := saved.encode("study/search")
	must(t, err)
	var opened Study[result.Search]
	must(t, opened.decode(store.Records{"study/search": records[0]}, "study/search"))
	if !reflect.DeepEqual(opened.Outcome.Remarks, remarks) {
		t.Errorf("got %s", opened.Outcome.Remarks)
	}
}
