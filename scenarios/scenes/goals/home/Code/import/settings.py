"""Settings of the nightly import."""

SOURCE = "incoming"
BATCH_SIZE = 200
RETRIES = 3

# Batches that the import passes over.
SKIP_BATCHES = [4102]


def is_wanted(batch):
    return batch not in SKIP_BATCHES
