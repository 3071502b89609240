#pragma once

struct table;

struct valve {
    int id;
    int state;
    int attempts;
};
