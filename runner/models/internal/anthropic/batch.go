package anthropic

import (
	"context"
	"fmt"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"github.com/focusbench/focusbench/runner/models/internal/batch"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

var batchLayout = batch.Layout{
	Start: `{"requests":[`, Between: ",", End: "]}",
	Before: `{"custom_id":"{id}","params":`, After: "}",
}

type batches struct{ service sdk.MessageBatchService }

// NewBatches returns the Message Batches API at server.
func NewBatches(_ string, server web.Server) (batch.Service, error) {
	return &batches{sdk.NewMessageBatchService(Options(server)...)}, nil
}

func (*batches) Traits() batch.Traits {
	return batch.Traits{Requests: 100_000, Bytes: 256_000_000, Untagged: true}
}

func (b *batches) Prepare(ctx context.Context, job *batch.Job, _ batch.Input) error {
	latest, err := b.service.List(ctx, sdk.MessageBatchListParams{Limit: sdk.Int(1)})
	if err != nil {
		return err
	}
	if len(latest.Data) > 0 {
		job.After = latest.Data[0].CreatedAt
	}
	return nil
}

func (b *batches) Create(ctx context.Context, _ batch.Job, input batch.Input) (string, error) {
	body, size := input.Open(batchLayout)
	created, err := b.service.New(ctx, sdk.MessageBatchNewParams{},
		option.WithRequestBody("application/json", body), option.WithMiddleware(web.StateSize(size)))
	if err != nil || created == nil {
		return "", err
	}
	return created.ID, nil
}

func (b *batches) Find(ctx context.Context, job batch.Job) ([]string, error) {
	var names []string
	newestFirst := b.service.ListAutoPaging(ctx, sdk.MessageBatchListParams{Limit: sdk.Int(100)})
	for newestFirst.Next() && !newestFirst.Current().CreatedAt.Before(job.After) {
		listed := newestFirst.Current()
		isNew := listed.CreatedAt.After(job.After)
		if isNew && ended(listed.RequestCounts)+int(listed.RequestCounts.Processing) == job.Requests {
			names = append(names, listed.ID)
		}
	}
	return names, newestFirst.Err()
}

func ended(counts sdk.MessageBatchRequestCounts) int {
	return int(counts.Succeeded + counts.Errored + counts.Canceled + counts.Expired)
}

func (b *batches) Status(ctx context.Context, name string) (batch.Status, error) {
	got, err := b.service.Get(ctx, name, sdk.MessageBatchGetParams{})
	if err != nil {
		return batch.Status{}, err
	}
	if got == nil || got.ProcessingStatus == "" {
		return batch.Status{}, batch.ErrNoStatus
	}
	hasEnded := got.ProcessingStatus == sdk.MessageBatchProcessingStatusEnded
	return batch.Status{Ended: hasEnded, Answered: ended(got.RequestCounts)}, nil
}

func (b *batches) Results(ctx context.Context, name string, _ batch.Status) ([]batch.Result, error) {
	stream := b.service.ResultsStreaming(ctx, name, sdk.MessageBatchResultsParams{})
	defer stream.Close()
	var results []batch.Result
	for stream.Next() {
		results = append(results, resultOf(stream.Current()))
	}
	return results, stream.Err()
}

func resultOf(line sdk.MessageBatchIndividualResponse) batch.Result {
	result := batch.Result{ID: line.CustomID}
	switch line.Result.Type {
	case "succeeded":
		result.Body = []byte(line.Result.Message.RawJSON())
	case "errored":
		result.Failure = fmt.Sprintf("%s: %s", line.Result.Error.Error.Type, line.Result.Error.Error.Message)
	default:
		result.Failure = line.Result.Type
	}
	return result
}

// Delete has nothing to do, since these batches have no files.
func (*batches) Delete(context.Context, string) error { return nil }
