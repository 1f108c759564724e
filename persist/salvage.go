package persist

import (
	"fmt"

	"sluice/persist/internal/store"
)

// Salvage reads what is whole in a damaged project: the newest whole version,
// those before it, and the results if they are whole and belong with it. The
// note tells the user what they have, and whether it is older than their last
// save. The file is not changed.
func Salvage(path string) (p *Project, note string, err error) {
	s, err := openSource(path)
	if err != nil {
		return nil, "", err
	}
	defer s.close()
	records, err := store.Scavenge(s.data)
	if err != nil {
		return nil, "", fmt.Errorf("%s %w", path, err)
	}
	versions := versionsIn(records)
	for i, v := range versions {
		m, err := v.Model()
		if err != nil {
			continue
		}
		p = &Project{Model: m, Versions: versions[i:], origin: originOf(path, s.data)}
		saved := v.Saved().Local().Format("2 January 2006 at 15:04")
		but := ""
		if v.record.Picture != "" && m.FloorPlan == nil {
			but = ", but its floor plan is lost"
		}
		if v.record.Key != currentKey {
			return p, fmt.Sprintf("The model as last saved is lost. This is an older version, saved on %s%s.", saved, but), nil
		}
		_ = p.decodeOutcomes(records) // the note allows for their loss
		return p, fmt.Sprintf("The model as last saved, on %s, is whole%s. Results or earlier versions may be missing.", saved, but), nil
	}
	return nil, "", fmt.Errorf("%s holds no version of the model that is whole", path)
}
