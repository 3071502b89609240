#include <stdbool.h>
#include <stdio.h>

static bool is_prime(int n)
{
    for (int d = 2; d * d <= n; d++)
        if (n % d == 0)
            return false;
    return n > 1;
}

int main(void)
{
    for (int n = 0; n < 100; n++)
        if (is_prime(n))
            printf("%d\n", n);
    return 0;
}
