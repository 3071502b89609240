/* A fixed-size ring buffer. */
#include <stdbool.h>

#define CAPACITY 64

static int items[CAPACITY];
static int head, length;

bool push(int item)
{
	if (length == CAPACITY)
		return false;
	items[(head + length++) % CAPACITY] = item;
	return true;
}

int pop(void)
{
	int item = items[head];
	head = (head + 1) % CAPACITY;
	length--;
	return item;
}
