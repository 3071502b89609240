#pragma once

struct table;

struct basket {
    int id;
    int state;
    int attempts;
};
