package live

import (
	"errors"
	"fmt"
	"testing"

	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
)

func TestOutcomeOf(t *testing.T) {
	crash := errors.New("crashed")
	foreign := fmt.Errorf("clicked nothing: %w", staging.ErrForeign)
	for _, c := range []struct {
		failure     error
		boxed, want runs.Outcome
		wantErr     error
	}{
		{nil, runs.Miss, runs.Hit, nil},
		{staging.Unmet("no effect"), runs.Hit, runs.Miss, nil},
		{staging.Unmet("no click"), runs.Unparsable, runs.Unparsable, nil},
		{foreign, runs.Miss, runs.Miss, nil},
		{crash, runs.Unparsable, runs.Error, crash},
	} {
		if got, err := outcomeOf(c.failure, c.boxed); got != c.want || !errors.Is(err, c.wantErr) {
			t.Errorf("%+v: got %s and %v", c, got, err)
		}
	}
}
