package released

import (
	"slices"
	"strings"
)

// withoutForecasts leaves out the warnings that the release worked out from the
// loads and repeated after a run, even one that showed them to be false. A run
// now gives one warning for each line that it saw grow.
func withoutForecasts(warnings []any) []any {
	return slices.DeleteFunc(slices.Clone(warnings), func(w any) bool {
		return strings.Contains(w.(string), "so this Queue grows for as long as the model runs")
	})
}

// The release chose the bottleneck by waiting alone, which named places where
// more capacity gains little. These models now have another, under its reason.
var newBottlenecks = map[string]string{
	// A Queue misses its target.
	"missed_targets": `
		network-006 network-010 network-012 network-019 network-020 random-007 random-020 random-038 random-042
		random-080`,
	// Many are lost, or still wait at the end.
	"unserved": `
		core-003 core-005 core-006 core-014 core-019 core-022 core-025 core-026 core-040 core-041 core-042 core-046
		core-048 example-car-park network-005 operations-020 operations-026 operations-028 operations-036
		operations-043 operations-053 operations-056 operations-068 operations-070 operations-073 random-005
		random-019 random-023 random-037 random-044 random-048 random-049 random-053 random-057 random-069 random-077
		random-091 random-108 random-112 random-123 random-135 random-136 random-139 random-140 random-141 random-142
		random-147`,
	// The waiting is for repairs, or to try again, or more capacity would remove less of it than of another's.
	"": "network-017 random-103 random-107",
}

// excuseBottleneck leaves the bottleneck out of both files if the model is listed for the right reason.
func excuseBottleneck(name string, got, released map[string]any) {
	harm, _ := got["harm"].(string)
	if !slices.Contains(strings.Fields(newBottlenecks[harm]), name) {
		return
	}
	for _, file := range []map[string]any{got, released} {
		delete(file, "bottleneck")
		delete(file, "lanes")
	}
}
