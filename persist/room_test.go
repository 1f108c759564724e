package persist

import (
	"errors"
	"strings"
	"testing"
)

func TestAModelTooLargeForTheMemoryIsRefusedAndNotCalledDamaged(t *testing.T) {
	text := []byte(`{"nodes": [{"times": [` + strings.Repeat("1,", 1<<20) + `1]}]}`)
	if err := checkRoom(text, 64<<20); err != nil {
		t.Errorf("a million times do not fit in 64 MB: %v", err)
	}
	err := unreadable("model", checkRoom(text, 16<<20))
	if errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "need about 50 MB, and there is room here for 16 MB") {
		t.Errorf("got %v", err)
	}
}
