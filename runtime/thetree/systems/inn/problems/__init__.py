"""What problems cost: lost sales, complaints and waste, and the diagnosis that sums them up each morning."""
