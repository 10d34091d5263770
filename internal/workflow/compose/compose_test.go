package compose

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestEachRunsAFewAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		started := time.Now()
		Each(2*maxAtOnce, func(int) { time.Sleep(time.Second) })
		if took := time.Since(started); took != 2*time.Second {
			t.Errorf("took %v of fake time", took)
		}
	})
}

func TestEachHandsAPanicToItsCaller(t *testing.T) {
	var ran atomic.Int32
	defer func() {
		if cause := recover(); cause != "broken" || ran.Load() != 20 {
			t.Errorf("recovered %v after %d tasks", cause, ran.Load())
		}
	}()
	Each(20, func(int) {
		ran.Add(1)
		panic("broken")
	})
}
