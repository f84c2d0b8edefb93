import pytest

from golfcards.core.network import ONE, Layer


@pytest.fixture(params=[False, True])
def layer(request):
    return Layer([[ONE, -2 * ONE, 0], [-ONE // 2, ONE, -32768], [0, ONE // 4, -ONE]], request.param)


def test_a_layer_gives_what_plain_arithmetic_does(layer):
    sums = layer.weigh_numbers([3, -1])
    assert layer.outputs(sums) == [3.5, -6.75, 15]
    assert layer.rectified(sums) == (3.5 * ONE, 0, 15 * ONE)


def test_inputs_may_be_weighed_in_any_form_and_in_parts(layer):
    whole = layer.outputs(layer.weigh_numbers([2, 1]))
    assert layer.outputs(layer.weigh_units([2 * ONE, ONE])) == whole
    assert layer.outputs(layer.weigh_ones([0, 0]) + layer.weigh_numbers([1], start=1)) == whole
