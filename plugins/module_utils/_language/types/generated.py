"""Written by `make schemas`; do not edit. history.py explains the format."""

from __future__ import annotations

HISTORY = {
    "AWS::AutoScaling::AutoScalingGroup": r"""
@icehouse
attributes InstanceList
properties AvailabilityZones list required
properties Cooldown number update_allowed
properties DesiredCapacity integer update_allowed
properties HealthCheckGracePeriod integer unimplemented
properties HealthCheckType string unimplemented {"constraints": [{"allowed_values": ["EC2", "ELB"]}]}
properties LaunchConfigurationName string required update_allowed
properties LoadBalancerNames list
properties MaxSize integer required update_allowed
properties MinSize integer required update_allowed
properties Tags list
properties Tags.* map
properties Tags.*.Key string required
properties Tags.*.Value string required
properties VPCZoneIdentifier list
type .
update_policy AutoScalingRollingUpdate map
update_policy AutoScalingRollingUpdate.MaxBatchSize integer {"default": 1}
update_policy AutoScalingRollingUpdate.MinInstancesInService integer {"default": 0}
update_policy AutoScalingRollingUpdate.PauseTime string {"default": "PT0S"}
@juno
properties VPCZoneIdentifier.* string
@kilo
properties InstanceId string {"constraints": [{"custom_constraint": "nova.server"}]}
properties LaunchConfigurationName string update_allowed
@liberty
attributes show
properties Cooldown integer update_allowed
""",
    "AWS::AutoScaling::LaunchConfiguration": r"""
@icehouse
properties BlockDeviceMappings string unimplemented
properties ImageId string required
properties InstanceType string required
properties KernelId string unimplemented
properties KeyName string
properties NovaSchedulerHints list
properties NovaSchedulerHints.* map
properties NovaSchedulerHints.*.Key string required
properties NovaSchedulerHints.*.Value string required
properties RamDiskId string unimplemented
properties SecurityGroups list
properties UserData string
type .
@juno
properties BlockDeviceMappings list
properties BlockDeviceMappings.* map
properties BlockDeviceMappings.*.DeviceName string required
properties BlockDeviceMappings.*.Ebs map
properties BlockDeviceMappings.*.Ebs.DeleteOnTermination boolean {"default": true}
properties BlockDeviceMappings.*.Ebs.Iops number unimplemented
properties BlockDeviceMappings.*.Ebs.SnapshotId string
properties BlockDeviceMappings.*.Ebs.VolumeSize string
properties BlockDeviceMappings.*.Ebs.VolumeType string unimplemented
properties BlockDeviceMappings.*.NoDevice map unimplemented
properties BlockDeviceMappings.*.VirtualName string unimplemented
properties ImageId string required {"constraints": [{"custom_constraint": "glance.image"}]}
properties KeyName string {"constraints": [{"custom_constraint": "nova.keypair"}]}
@kilo
properties BlockDeviceMappings.*.Ebs.SnapshotId string {"constraints": [{"custom_constraint": "cinder.snapshot"}]}
properties ImageId string {"constraints": [{"custom_constraint": "glance.image"}]}
properties InstanceId string {"constraints": [{"custom_constraint": "nova.server"}]}
properties InstanceType string {"constraints": [{"custom_constraint": "nova.flavor"}]}
@liberty
attributes show
""",
    "AWS::AutoScaling::ScalingPolicy": r"""
@icehouse
attributes AlarmUrl
properties AdjustmentType string required update_allowed {"constraints": [{"allowed_values": ["ChangeInCapacity",
 "ExactCapacity", "PercentChangeInCapacity"]}]}
properties AutoScalingGroupName string required
properties Cooldown number update_allowed
properties ScalingAdjustment number required update_allowed
type .
@liberty
attributes show
properties Cooldown integer update_allowed
properties MinAdjustmentStep integer update_allowed {"constraints": [{"range": {"min": 0}}]}
properties ScalingAdjustment integer required update_allowed
""",
    "AWS::CloudFormation::Stack": r"""
@icehouse
properties Parameters map update_allowed
properties TemplateURL string required update_allowed
properties TimeoutInMinutes number update_allowed
type . open_attributes
@liberty
attributes show
properties TimeoutInMinutes integer update_allowed
""",
    "AWS::CloudFormation::WaitCondition": r"""
@icehouse
attributes Data
properties Count number update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
properties Handle string required
properties Timeout number required {"constraints": [{"range": {"max": 43200, "min": 1}}]}
type .
@liberty
attributes show
properties Count integer update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
properties Timeout integer required {"constraints": [{"range": {"max": 43200, "min": 1}}]}
""",
    "AWS::CloudFormation::WaitConditionHandle": r"""
@icehouse
type .
@liberty
attributes show
""",
    "AWS::CloudWatch::Alarm": r"""
@juno
properties AlarmActions list update_allowed
properties AlarmDescription string update_allowed
properties ComparisonOperator string required update_allowed {"constraints": [{"allowed_values":
 ["GreaterThanOrEqualToThreshold", "GreaterThanThreshold", "LessThanThreshold", "LessThanOrEqualToThreshold"]}]}
properties Dimensions list update_allowed
properties EvaluationPeriods string required update_allowed
properties InsufficientDataActions list update_allowed
properties MetricName string required update_allowed
properties Namespace string update_allowed
properties OKActions list update_allowed
properties Period string required update_allowed
properties Statistic string required update_allowed {"constraints": [{"allowed_values": ["SampleCount", "Average",
 "Sum", "Minimum", "Maximum"]}]}
properties Threshold string required update_allowed
properties Units string update_allowed {"constraints": [{"allowed_values": ["Seconds", "Microseconds", "Milliseconds",
 "Bytes", "Kilobytes", "Megabytes", "Gigabytes", "Terabytes", "Bits", "Kilobits", "Megabits", "Gigabits", "Terabits",
 "Percent", "Count", "Bytes/Second", "Kilobytes/Second", "Megabytes/Second", "Gigabytes/Second", "Terabytes/Second",
 "Bits/Second", "Kilobits/Second", "Megabits/Second", "Gigabits/Second", "Terabits/Second", "Count/Second", "None"]}]}
type . open_attributes
@newton
properties AlarmActions list converts update_allowed
properties Dimensions list converts update_allowed
properties InsufficientDataActions list converts update_allowed
properties OKActions list converts update_allowed
""",
    "AWS::EC2::EIP": r"""
@icehouse
attributes AllocationId
properties Domain string {"constraints": [{"allowed_values": ["vpc"]}]}
properties InstanceId string
type .
@juno
properties InstanceId string update_allowed
@kilo
properties InstanceId string update_allowed {"constraints": [{"custom_constraint": "nova.server"}]}
@liberty
attributes show
@pike
properties Domain string {"constraints": [{"allowed_values": ["vpc"]}], "status": "deprecated"}
""",
    "AWS::EC2::EIPAssociation": r"""
@icehouse
properties AllocationId string
properties EIP string
properties InstanceId string
properties NetworkInterfaceId string
type .
@juno
properties AllocationId string update_allowed
properties EIP string update_allowed
properties InstanceId string update_allowed
properties NetworkInterfaceId string update_allowed
@kilo
properties InstanceId string update_allowed {"constraints": [{"custom_constraint": "nova.server"}]}
@liberty
attributes show
properties EIP string update_allowed {"constraints": [{"custom_constraint": "ip_addr"}]}
""",
    "AWS::EC2::Instance": r"""
@icehouse
attributes AvailabilityZone
attributes PrivateDnsName
attributes PrivateIp
attributes PublicDnsName
attributes PublicIp
properties AvailabilityZone string
properties DisableApiTermination string unimplemented
properties ImageId string required {"constraints": [{"custom_constraint": "glance.image"}]}
properties InstanceType string required update_allowed
properties KernelId string unimplemented
properties KeyName string {"constraints": [{"custom_constraint": "nova.keypair"}]}
properties Monitoring boolean unimplemented
properties NetworkInterfaces list
properties NovaSchedulerHints list
properties NovaSchedulerHints.* map
properties NovaSchedulerHints.*.Key string required
properties NovaSchedulerHints.*.Value string required
properties PlacementGroupName string unimplemented
properties PrivateIpAddress string unimplemented
properties RamDiskId string unimplemented
properties SecurityGroupIds list
properties SecurityGroups list
properties SourceDestCheck boolean unimplemented
properties SubnetId string
properties Tags list update_allowed
properties Tags.* map
properties Tags.*.Key string required
properties Tags.*.Value string required
properties Tenancy string unimplemented {"constraints": [{"allowed_values": ["dedicated", "default"]}]}
properties UserData string
properties Volumes list {"default": []}
properties Volumes.* map
properties Volumes.*.Device string required
properties Volumes.*.VolumeId string required
type .
@juno
properties BlockDeviceMappings list
properties BlockDeviceMappings.* map
properties BlockDeviceMappings.*.DeviceName string required
properties BlockDeviceMappings.*.Ebs map
properties BlockDeviceMappings.*.Ebs.DeleteOnTermination boolean {"default": true}
properties BlockDeviceMappings.*.Ebs.Iops number unimplemented
properties BlockDeviceMappings.*.Ebs.SnapshotId string
properties BlockDeviceMappings.*.Ebs.VolumeSize string
properties BlockDeviceMappings.*.Ebs.VolumeType string unimplemented
properties BlockDeviceMappings.*.NoDevice map unimplemented
properties BlockDeviceMappings.*.VirtualName string unimplemented
properties NetworkInterfaces list update_allowed
properties SubnetId string update_allowed
@kilo
properties BlockDeviceMappings.*.Ebs.SnapshotId string {"constraints": [{"custom_constraint": "cinder.snapshot"}]}
properties InstanceType string required update_allowed {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties Volumes.*.VolumeId string required {"constraints": [{"custom_constraint": "cinder.volume"}]}
@liberty
attributes show
""",
    "AWS::EC2::InternetGateway": r"""
@icehouse
properties Tags list
properties Tags.* map unimplemented
properties Tags.*.Key string required
properties Tags.*.Value string required
type .
@liberty
attributes show
""",
    "AWS::EC2::NetworkInterface": r"""
@icehouse
attributes PrivateIpAddress
properties Description string
properties GroupSet list {"default": []}
properties PrivateIpAddress string
properties SourceDestCheck boolean unimplemented
properties SubnetId string required
properties Tags list
properties Tags.* map unimplemented
properties Tags.*.Key string required
properties Tags.*.Value string required
type .
@juno
properties GroupSet list update_allowed
@kilo
properties SubnetId string required {"constraints": [{"custom_constraint": "neutron.subnet"}]}
@liberty
attributes show
""",
    "AWS::EC2::RouteTable": r"""
@icehouse
properties Tags list
properties Tags.* map unimplemented
properties Tags.*.Key string required
properties Tags.*.Value string required
properties VpcId string required
type .
@liberty
attributes show
""",
    "AWS::EC2::SecurityGroup": r"""
@icehouse
properties GroupDescription string required
properties SecurityGroupEgress list
properties SecurityGroupEgress.* map
properties SecurityGroupEgress.*.CidrIp string
properties SecurityGroupEgress.*.FromPort string
properties SecurityGroupEgress.*.IpProtocol string
properties SecurityGroupEgress.*.SourceSecurityGroupId string
properties SecurityGroupEgress.*.SourceSecurityGroupName string
properties SecurityGroupEgress.*.SourceSecurityGroupOwnerId string unimplemented
properties SecurityGroupEgress.*.ToPort string
properties SecurityGroupIngress list
properties SecurityGroupIngress.* map
properties SecurityGroupIngress.*.CidrIp string
properties SecurityGroupIngress.*.FromPort string
properties SecurityGroupIngress.*.IpProtocol string
properties SecurityGroupIngress.*.SourceSecurityGroupId string
properties SecurityGroupIngress.*.SourceSecurityGroupName string
properties SecurityGroupIngress.*.SourceSecurityGroupOwnerId string unimplemented
properties SecurityGroupIngress.*.ToPort string
properties VpcId string
type .
@kilo
properties SecurityGroupEgress list update_allowed
properties SecurityGroupIngress list update_allowed
@liberty
attributes show
""",
    "AWS::EC2::Subnet": r"""
@icehouse
properties AvailabilityZone string
properties CidrBlock string required
properties Tags list
properties Tags.* map unimplemented
properties Tags.*.Key string required
properties Tags.*.Value string required
properties VpcId string required
type . open_attributes
@juno
attributes AvailabilityZone
type .
@liberty
attributes show
""",
    "AWS::EC2::SubnetRouteTableAssociation": r"""
@icehouse
properties RouteTableId string required
properties SubnetId string required
type .
@kilo
properties SubnetId string required {"constraints": [{"custom_constraint": "neutron.subnet"}]}
@liberty
attributes show
""",
    "AWS::EC2::VPC": r"""
@icehouse
properties CidrBlock string
properties InstanceTenancy string unimplemented {"constraints": [{"allowed_values": ["default", "dedicated"]}],
 "default": "default"}
properties Tags list
properties Tags.* map unimplemented
properties Tags.*.Key string required
properties Tags.*.Value string required
type .
@liberty
attributes show
""",
    "AWS::EC2::VPCGatewayAttachment": r"""
@icehouse
properties InternetGatewayId string
properties VpcId string required
properties VpnGatewayId string unimplemented
type .
@liberty
attributes show
""",
    "AWS::EC2::Volume": r"""
@icehouse
properties AvailabilityZone string required
properties Size number
properties SnapshotId string
properties Tags list
properties Tags.* map
properties Tags.*.Key string required
properties Tags.*.Value string required
type . snapshots
@juno
properties AvailabilityZone string immutable required
properties Size integer immutable {"constraints": [{"range": {"min": 1}}]}
properties SnapshotId string immutable
properties Tags list immutable
@liberty
attributes show
properties SnapshotId string immutable {"constraints": [{"custom_constraint": "cinder.backup"}]}
""",
    "AWS::EC2::VolumeAttachment": r"""
@icehouse
properties Device string required update_allowed {"constraints": [{"allowed_pattern": "/dev/vd[b-z]"}]}
properties InstanceId string required update_allowed
properties VolumeId string required update_allowed
type .
@juno
properties Device string immutable required {"constraints": [{"allowed_pattern": "/dev/vd[b-z]"}]}
properties InstanceId string immutable required
properties VolumeId string immutable required
@kilo
properties InstanceId string immutable required {"constraints": [{"custom_constraint": "nova.server"}]}
properties VolumeId string immutable required {"constraints": [{"custom_constraint": "cinder.volume"}]}
@liberty
attributes show
""",
    "AWS::ElasticLoadBalancing::LoadBalancer": r"""
@icehouse
attributes CanonicalHostedZoneName
attributes CanonicalHostedZoneNameID
attributes DNSName
attributes SourceSecurityGroup.GroupName
attributes SourceSecurityGroup.OwnerAlias
properties AppCookieStickinessPolicy string unimplemented
properties AvailabilityZones list required
properties HealthCheck map
properties HealthCheck.HealthyThreshold number required
properties HealthCheck.Interval number required
properties HealthCheck.Target string required
properties HealthCheck.Timeout number required
properties HealthCheck.UnhealthyThreshold number required
properties Instances list update_allowed
properties LBCookieStickinessPolicy string unimplemented
properties Listeners list required
properties Listeners.* map
properties Listeners.*.InstancePort number required
properties Listeners.*.LoadBalancerPort number required
properties Listeners.*.PolicyNames list unimplemented
properties Listeners.*.Protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP"]}]}
properties Listeners.*.SSLCertificateId string unimplemented
properties SecurityGroups string unimplemented
properties Subnets list unimplemented
type .
@liberty
attributes show
properties HealthCheck.HealthyThreshold integer required
properties HealthCheck.Interval integer required
properties HealthCheck.Timeout integer required
properties HealthCheck.UnhealthyThreshold integer required
properties Listeners.*.InstancePort integer required
properties Listeners.*.LoadBalancerPort integer required
properties SecurityGroups list update_allowed
""",
    "AWS::IAM::AccessKey": r"""
@icehouse
attributes SecretAccessKey
attributes UserName
properties Serial integer unimplemented
properties Status string unimplemented {"constraints": [{"allowed_values": ["Active", "Inactive"]}]}
properties UserName string required
type .
@liberty
attributes show
""",
    "AWS::IAM::User": r"""
@icehouse
properties Groups list
properties LoginProfile map
properties LoginProfile.Password string
properties Path string
properties Policies list
type .
@liberty
attributes show
""",
    "AWS::RDS::DBInstance": r"""
@icehouse
attributes Endpoint.Address
attributes Endpoint.Port
properties AllocatedStorage string required update_allowed
properties DBInstanceClass string required update_allowed
properties DBName string required update_allowed
properties DBSecurityGroups list update_allowed
properties Engine string required update_allowed {"constraints": [{"allowed_values": ["MySQL"]}]}
properties KeyName string update_allowed
properties MasterUserPassword string required update_allowed
properties MasterUsername string required update_allowed
properties Port string update_allowed
type . open_attributes
@newton
properties DBSecurityGroups list converts update_allowed
""",
    "AWS::S3::Bucket": r"""
@icehouse
attributes DomainName
attributes WebsiteURL
properties AccessControl string {"constraints": [{"allowed_values": ["Private", "PublicRead", "PublicReadWrite",
 "AuthenticatedRead", "BucketOwnerRead", "BucketOwnerFullControl"]}]}
properties Tags list
properties Tags.* map
properties Tags.*.Key string required
properties Tags.*.Value string required
properties WebsiteConfiguration map
properties WebsiteConfiguration.ErrorDocument string
properties WebsiteConfiguration.IndexDocument string
type .
@liberty
attributes show
""",
    "OS::Aodh::Alarm": r"""
@newton
attributes show
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties insufficient_data_actions list update_allowed
properties matching_metadata map update_allowed {"default": {}}
properties meter_name string required
properties ok_actions list update_allowed
properties period integer update_allowed
properties query list update_allowed
properties query.* map
properties query.*.field string
properties query.*.op string {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt", "ne"]}]}
properties query.*.value string
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties statistic string update_allowed {"constraints": [{"allowed_values": ["count", "avg", "sum", "min", "max"]}]}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
@ocata
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt",
 "ne"]}]}
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties query.*.type string {"constraints": [{"allowed_values": ["integer", "float", "string", "boolean",
 "datetime"]}], "default": "string"}
@queens
type . {"status": "deprecated"}
""",
    "OS::Aodh::CombinationAlarm": r"""
@newton
attributes show
properties alarm_actions list update_allowed
properties alarm_ids list required update_allowed {"constraints": [{"length": {"min": 1}}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties insufficient_data_actions list update_allowed
properties ok_actions list update_allowed
properties operator string update_allowed {"constraints": [{"allowed_values": ["and", "or"]}]}
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type . {"status": "deprecated"}
@ocata
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
@pike
-properties alarm_actions
-properties alarm_ids
-properties alarm_queues
-properties alarm_queues.*
-properties description
-properties enabled
-properties insufficient_data_actions
-properties insufficient_data_queues
-properties insufficient_data_queues.*
-properties ok_actions
-properties ok_queues
-properties ok_queues.*
-properties operator
-properties repeat_actions
-properties severity
-properties time_constraints
-properties time_constraints.*
-properties time_constraints.*.description
-properties time_constraints.*.duration
-properties time_constraints.*.name
-properties time_constraints.*.start
-properties time_constraints.*.timezone
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Aodh::CompositeAlarm": r"""
@ocata
attributes show
properties alarm_actions list update_allowed
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties composite_rule map required update_allowed
properties composite_rule.operator string required update_allowed {"constraints": [{"allowed_values": ["or", "and"]}]}
properties composite_rule.rules list required update_allowed {"constraints": [{"length": {"min": 2}}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties insufficient_data_actions list update_allowed
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_actions list update_allowed
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
""",
    "OS::Aodh::EventAlarm": r"""
@ocata
attributes show
properties alarm_actions list update_allowed
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties event_type string update_allowed {"default": "*"}
properties insufficient_data_actions list update_allowed
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_actions list update_allowed
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties query list update_allowed
properties query.* map
properties query.*.field string
properties query.*.op string {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt", "ne"]}]}
properties query.*.type string {"constraints": [{"allowed_values": ["integer", "float", "string", "boolean",
 "datetime"]}], "default": "string"}
properties query.*.value string
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
""",
    "OS::Aodh::GnocchiAggregationByMetricsAlarm": r"""
@newton
attributes show
properties aggregation_method string update_allowed {"constraints": [{"allowed_values": ["mean", "sum", "last", "max",
 "min", "std", "median", "first", "count"]}]}
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties granularity integer update_allowed
properties insufficient_data_actions list update_allowed
properties metrics list required update_allowed
properties ok_actions list update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
@ocata
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt",
 "ne"]}]}
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
@stein
properties aggregation_method string update_allowed
""",
    "OS::Aodh::GnocchiAggregationByResourcesAlarm": r"""
@newton
attributes show
properties aggregation_method string update_allowed {"constraints": [{"allowed_values": ["mean", "sum", "last", "max",
 "min", "std", "median", "first", "count"]}]}
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties granularity integer update_allowed
properties insufficient_data_actions list update_allowed
properties metric string required update_allowed
properties ok_actions list update_allowed
properties query string required update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties resource_type string required update_allowed
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
@ocata
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt",
 "ne"]}]}
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
@stein
properties aggregation_method string update_allowed
""",
    "OS::Aodh::GnocchiResourcesAlarm": r"""
@newton
attributes show
properties aggregation_method string update_allowed {"constraints": [{"allowed_values": ["mean", "sum", "last", "max",
 "min", "std", "median", "first", "count"]}]}
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties granularity integer update_allowed
properties insufficient_data_actions list update_allowed
properties metric string required update_allowed
properties ok_actions list update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties resource_id string required update_allowed
properties resource_type string required update_allowed
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
@ocata
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt",
 "ne"]}]}
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
@stein
properties aggregation_method string update_allowed
""",
    "OS::Aodh::LBMemberHealthAlarm": r"""
@train
attributes show
properties alarm_actions list update_allowed
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties autoscaling_group_id string required update_allowed
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties insufficient_data_actions list update_allowed
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_actions list update_allowed
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties pool string required update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties stack string required
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
""",
    "OS::Aodh::PrometheusAlarm": r"""
@caracal
attributes show
properties alarm_actions list update_allowed
properties alarm_queues list update_allowed {"default": []}
properties alarm_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt",
 "ne"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties insufficient_data_actions list update_allowed
properties insufficient_data_queues list update_allowed {"default": []}
properties insufficient_data_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ok_actions list update_allowed
properties ok_queues list update_allowed {"default": []}
properties ok_queues.* string {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties query string required update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
""",
    "OS::Barbican::CertificateContainer": r"""
@mitaka
attributes consumers
attributes container_ref
attributes secret_refs
attributes show
attributes status
properties certificate_ref string {"constraints": [{"custom_constraint": "barbican.secret"}]}
properties intermediates_ref string {"constraints": [{"custom_constraint": "barbican.secret"}]}
properties name string
properties private_key_passphrase_ref string {"constraints": [{"custom_constraint": "barbican.secret"}]}
properties private_key_ref string {"constraints": [{"custom_constraint": "barbican.secret"}]}
type .
""",
    "OS::Barbican::GenericContainer": r"""
@mitaka
attributes consumers
attributes container_ref
attributes secret_refs
attributes show
attributes status
properties name string
properties secrets list
properties secrets.* map
properties secrets.*.name string required
properties secrets.*.ref string required {"constraints": [{"custom_constraint": "barbican.secret"}]}
type .
""",
    "OS::Barbican::Order": r"""
@liberty
attributes certificate
attributes container_ref
attributes intermediates
attributes order_ref
attributes private_key
attributes public_key
attributes secret_ref
attributes show
attributes status
properties algorithm string
properties bit_length integer
properties ca_id string
properties expiration string {"constraints": [{"custom_constraint": "iso_8601"}]}
properties mode string
properties name string
properties pass_phrase string
properties payload_content_type string
properties profile string
properties request_data string
properties request_type string
properties source_container_ref string
properties subject_dn string
properties type string required {"constraints": [{"allowed_values": ["key", "asymmetric", "certificate"]}]}
type .
@mitaka
properties request_type string {"constraints": [{"allowed_values": ["stored-key", "simple-cmc", "custom"]}]}
@newton
properties expiration string {"constraints": [{"custom_constraint": "expiration"}]}
properties source_container_ref string {"constraints": [{"custom_constraint": "barbican.container"}]}
""",
    "OS::Barbican::RSAContainer": r"""
@mitaka
attributes consumers
attributes container_ref
attributes secret_refs
attributes show
attributes status
properties name string
properties private_key_passphrase_ref string {"constraints": [{"custom_constraint": "barbican.secret"}]}
properties private_key_ref string {"constraints": [{"custom_constraint": "barbican.secret"}]}
properties public_key_ref string {"constraints": [{"custom_constraint": "barbican.secret"}]}
type .
""",
    "OS::Barbican::Secret": r"""
@liberty
attributes decrypted_payload
attributes show
attributes status
properties algorithm string
properties bit_length integer {"constraints": [{"range": {"min": 0}}]}
properties expiration string {"constraints": [{"custom_constraint": "iso_8601"}]}
properties mode string
properties name string
properties payload string
properties payload_content_encoding string {"constraints": [{"allowed_values": ["base64"]}]}
properties payload_content_type string {"constraints": [{"allowed_values": ["text/plain", "application/octet-stream"]}]}
properties secret_type string {"constraints": [{"allowed_values": ["symmetric", "public", "private", "certificate",
 "passphrase", "opaque"]}]}
type .
@mitaka
properties secret_type string {"constraints": [{"allowed_values": ["symmetric", "public", "private", "certificate",
 "passphrase", "opaque"]}], "default": "opaque"}
@newton
properties expiration string {"constraints": [{"custom_constraint": "expiration"}]}
""",
    "OS::Blazar::Host": r"""
@stein
attributes cpu_info
attributes created_at
attributes extra_capability
attributes hypervisor_hostname
attributes hypervisor_type
attributes hypervisor_version
attributes local_gb
attributes memory_mb
attributes reservable
attributes service_name
attributes show
attributes status
attributes trust_id
attributes updated_at
attributes vcpus
properties extra_capability map
properties name string required
type .
""",
    "OS::Blazar::Lease": r"""
@stein
attributes created_at
attributes degraded
attributes end_date
attributes events
attributes name
attributes project_id
attributes reservations
attributes show
attributes start_date
attributes status
attributes trust_id
attributes updated_at
attributes user_id
properties before_end_date string {"constraints": [{"allowed_pattern": "\\d{4}-\\d{2}-\\d{2}\\s\\d{2}:\\d{2}"}]}
properties end_date string required {"constraints": [{"allowed_pattern": "\\d{4}-\\d{2}-\\d{2}\\s\\d{2}:\\d{2}"}]}
properties events list {"default": []}
properties events.* map
properties events.*.event_type string required
properties events.*.time string required
properties name string required
properties reservations list required
properties reservations.* map
properties reservations.*.affinity boolean {"default": false}
properties reservations.*.amount integer {"constraints": [{"range": {"max": 2147483647, "min": 0}}]}
properties reservations.*.before_end string {"constraints": [{"allowed_values": ["default", "snapshot"]}], "default":
 "default"}
properties reservations.*.disk_gb integer {"constraints": [{"range": {"max": 2147483647, "min": 0}}]}
properties reservations.*.hypervisor_properties string
properties reservations.*.max integer {"constraints": [{"range": {"min": 1}}]}
properties reservations.*.memory_mb integer {"constraints": [{"range": {"max": 2147483647, "min": 0}}]}
properties reservations.*.min integer {"constraints": [{"range": {"min": 1}}]}
properties reservations.*.resource_properties string
properties reservations.*.resource_type string required {"constraints": [{"allowed_values": ["virtual:instance",
 "physical:host"]}]}
properties reservations.*.vcpus integer {"constraints": [{"range": {"max": 2147483647, "min": 0}}]}
properties start_date string required {"constraints": [{"allowed_pattern": "\\d{4}-\\d{2}-\\d{2}\\s\\d{2}:\\d{2}"}]}
type .
""",
    "OS::Ceilometer::Alarm": r"""
@icehouse
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties insufficient_data_actions list update_allowed
properties matching_metadata map
properties meter_name string required
properties ok_actions list update_allowed
properties period integer update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties statistic string update_allowed {"constraints": [{"allowed_values": ["count", "avg", "sum", "min", "max"]}]}
properties threshold number required update_allowed
type .
@juno
properties matching_metadata map {"default": {}}
@kilo
properties matching_metadata map update_allowed {"default": {}}
properties query list update_allowed
properties query.* map
properties query.*.field string
properties query.*.op string {"constraints": [{"allowed_values": ["le", "ge", "eq", "lt", "gt", "ne"]}]}
properties query.*.value string
@liberty
attributes show
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
@newton
-attributes show
-properties alarm_actions
-properties comparison_operator
-properties description
-properties enabled
-properties evaluation_periods
-properties insufficient_data_actions
-properties matching_metadata
-properties meter_name
-properties ok_actions
-properties period
-properties query
-properties query.*
-properties query.*.field
-properties query.*.op
-properties query.*.value
-properties repeat_actions
-properties severity
-properties statistic
-properties threshold
-properties time_constraints
-properties time_constraints.*
-properties time_constraints.*.description
-properties time_constraints.*.duration
-properties time_constraints.*.name
-properties time_constraints.*.start
-properties time_constraints.*.timezone
-type .
""",
    "OS::Ceilometer::CombinationAlarm": r"""
@icehouse
properties alarm_actions list update_allowed
properties alarm_ids list required update_allowed {"constraints": [{"length": {"min": 1}}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties insufficient_data_actions list update_allowed
properties ok_actions list update_allowed
properties operator string update_allowed {"constraints": [{"allowed_values": ["and", "or"]}]}
properties repeat_actions boolean update_allowed {"default": "true"}
type .
@liberty
attributes show
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
@newton
-attributes show
-properties alarm_actions
-properties alarm_ids
-properties description
-properties enabled
-properties insufficient_data_actions
-properties ok_actions
-properties operator
-properties repeat_actions
-properties severity
-properties time_constraints
-properties time_constraints.*
-properties time_constraints.*.description
-properties time_constraints.*.duration
-properties time_constraints.*.name
-properties time_constraints.*.start
-properties time_constraints.*.timezone
-type .
""",
    "OS::Ceilometer::GnocchiAggregationByMetricsAlarm": r"""
@liberty
attributes show
properties aggregation_method string update_allowed {"constraints": [{"allowed_values": ["mean", "sum", "last", "max",
 "min", "std", "median", "first", "count"]}]}
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties granularity integer update_allowed
properties insufficient_data_actions list update_allowed
properties metrics list required update_allowed
properties ok_actions list update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
@newton
-attributes show
-properties aggregation_method
-properties alarm_actions
-properties comparison_operator
-properties description
-properties enabled
-properties evaluation_periods
-properties granularity
-properties insufficient_data_actions
-properties metrics
-properties ok_actions
-properties repeat_actions
-properties severity
-properties threshold
-properties time_constraints
-properties time_constraints.*
-properties time_constraints.*.description
-properties time_constraints.*.duration
-properties time_constraints.*.name
-properties time_constraints.*.start
-properties time_constraints.*.timezone
-type .
""",
    "OS::Ceilometer::GnocchiAggregationByResourcesAlarm": r"""
@liberty
attributes show
properties aggregation_method string update_allowed {"constraints": [{"allowed_values": ["mean", "sum", "last", "max",
 "min", "std", "median", "first", "count"]}]}
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties granularity integer update_allowed
properties insufficient_data_actions list update_allowed
properties metric string required update_allowed
properties ok_actions list update_allowed
properties query string required update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties resource_type string required update_allowed
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
@newton
-attributes show
-properties aggregation_method
-properties alarm_actions
-properties comparison_operator
-properties description
-properties enabled
-properties evaluation_periods
-properties granularity
-properties insufficient_data_actions
-properties metric
-properties ok_actions
-properties query
-properties repeat_actions
-properties resource_type
-properties severity
-properties threshold
-properties time_constraints
-properties time_constraints.*
-properties time_constraints.*.description
-properties time_constraints.*.duration
-properties time_constraints.*.name
-properties time_constraints.*.start
-properties time_constraints.*.timezone
-type .
""",
    "OS::Ceilometer::GnocchiResourcesAlarm": r"""
@liberty
attributes show
properties aggregation_method string update_allowed {"constraints": [{"allowed_values": ["mean", "sum", "last", "max",
 "min", "std", "median", "first", "count"]}]}
properties alarm_actions list update_allowed
properties comparison_operator string update_allowed {"constraints": [{"allowed_values": ["ge", "gt", "eq", "ne", "lt",
 "le"]}]}
properties description string update_allowed
properties enabled boolean update_allowed {"default": "true"}
properties evaluation_periods integer update_allowed
properties granularity integer update_allowed
properties insufficient_data_actions list update_allowed
properties metric string required update_allowed
properties ok_actions list update_allowed
properties repeat_actions boolean update_allowed {"default": "true"}
properties resource_id string required update_allowed
properties resource_type string required update_allowed
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "moderate", "critical"]}],
 "default": "low"}
properties threshold number required update_allowed
properties time_constraints list {"default": []}
properties time_constraints.* map
properties time_constraints.*.description string
properties time_constraints.*.duration integer required {"constraints": [{"range": {"min": 0}}]}
properties time_constraints.*.name string required
properties time_constraints.*.start string required {"constraints": [{"custom_constraint": "cron_expression"}]}
properties time_constraints.*.timezone string {"constraints": [{"custom_constraint": "timezone"}]}
type .
@newton
-attributes show
-properties aggregation_method
-properties alarm_actions
-properties comparison_operator
-properties description
-properties enabled
-properties evaluation_periods
-properties granularity
-properties insufficient_data_actions
-properties metric
-properties ok_actions
-properties repeat_actions
-properties resource_id
-properties resource_type
-properties severity
-properties threshold
-properties time_constraints
-properties time_constraints.*
-properties time_constraints.*.description
-properties time_constraints.*.duration
-properties time_constraints.*.name
-properties time_constraints.*.start
-properties time_constraints.*.timezone
-type .
""",
    "OS::Cinder::EncryptedVolumeType": r"""
@liberty
attributes show
properties cipher string update_allowed {"constraints": [{"allowed_values": ["aes-xts-plain64", "aes-cbc-essiv"]}]}
properties control_location string update_allowed {"constraints": [{"allowed_values": ["front-end", "back-end"]}],
 "default": "front-end"}
properties key_size integer update_allowed
properties provider string required update_allowed
properties volume_type string required {"constraints": [{"custom_constraint": "cinder.vtype"}]}
type .
""",
    "OS::Cinder::QoSAssociation": r"""
@ocata
attributes show
properties qos_specs string required {"constraints": [{"custom_constraint": "cinder.qos_specs"}]}
properties volume_types list required update_allowed
properties volume_types.* string {"constraints": [{"custom_constraint": "cinder.vtype"}]}
type .
""",
    "OS::Cinder::QoSSpecs": r"""
@newton
attributes show
properties name string
properties specs map required update_allowed
type .
""",
    "OS::Cinder::Quota": r"""
@newton
attributes show
properties gigabytes integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties project string required {"constraints": [{"custom_constraint": "keystone.project"}]}
properties snapshots integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties volumes integer update_allowed {"constraints": [{"range": {"min": -1}}]}
type .
@wallaby
properties backup_gigabytes integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties backups integer update_allowed {"constraints": [{"range": {"min": -1}}]}
""",
    "OS::Cinder::Volume": r"""
@icehouse
attributes availability_zone
attributes bootable
attributes created_at
attributes display_description
attributes display_name
attributes metadata
attributes size
attributes snapshot_id
attributes source_volid
attributes status
attributes volume_type
properties availability_zone string
properties backup_id string
properties description string
properties image string {"constraints": [{"custom_constraint": "glance.image"}]}
properties imageRef string {"status": "deprecated"}
properties metadata map
properties name string
properties size number {"constraints": [{"range": {"min": 1}}]}
properties snapshot_id string
properties source_volid string
properties volume_type string
type . snapshots
@juno
attributes metadata_values
properties description string update_allowed
properties metadata map update_allowed
properties name string update_allowed
properties size integer update_allowed {"constraints": [{"range": {"min": 1}}]}
@kilo
attributes attachments
attributes encrypted
properties scheduler_hints map
properties snapshot_id string {"constraints": [{"custom_constraint": "cinder.snapshot"}]}
properties source_volid string {"constraints": [{"custom_constraint": "cinder.volume"}]}
properties volume_type string update_allowed {"constraints": [{"custom_constraint": "cinder.vtype"}]}
@liberty
attributes show
properties backup_id string update_allowed {"constraints": [{"custom_constraint": "cinder.backup"}]}
properties imageRef string {"becomes": "image", "status": "hidden"}
properties read_only boolean update_allowed
@mitaka
attributes multiattach
properties multiattach boolean
@newton
properties multiattach boolean {"default": false}
@ocata
properties metadata map update_allowed {"default": {}}
@pike
attributes attachments {"status": "deprecated"}
attributes attachments_list
@train
properties multiattach boolean {"default": false, "status": "hidden"}
""",
    "OS::Cinder::VolumeAttachment": r"""
@icehouse
properties instance_uuid string required update_allowed
properties mountpoint string update_allowed
properties volume_id string required update_allowed
type .
@kilo
properties volume_id string required update_allowed {"constraints": [{"custom_constraint": "cinder.volume"}]}
@liberty
attributes show
""",
    "OS::Cinder::VolumeType": r"""
@liberty
attributes show
properties description string update_allowed
properties is_public boolean {"default": true}
properties metadata map update_allowed
properties name string required update_allowed
properties projects list update_allowed {"default": []}
properties projects.* string {"constraints": [{"custom_constraint": "keystone.project"}]}
type .
@mitaka
properties is_public boolean update_allowed {"default": true}
""",
    "OS::Designate::Domain": r"""
@liberty
attributes serial
attributes show
properties description string update_allowed {"constraints": [{"length": {"max": 160}}]}
properties email string required update_allowed
properties name string required {"constraints": [{"length": {"max": 255}}]}
properties ttl integer update_allowed {"constraints": [{"range": {"max": 2147483647, "min": 1}}]}
type .
@ocata
type . {"status": "deprecated"}
@queens
type . {"status": "hidden"}
@train
-attributes serial
-properties description
-properties email
-properties name
-properties ttl
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Designate::Record": r"""
@liberty
attributes show
properties data string required update_allowed
properties description string update_allowed {"constraints": [{"length": {"max": 160}}]}
properties domain string required {"constraints": [{"custom_constraint": "designate.domain"}]}
properties name string required {"constraints": [{"length": {"max": 255}}]}
properties priority integer update_allowed {"constraints": [{"range": {"max": 65536, "min": 0}}]}
properties ttl integer update_allowed {"constraints": [{"range": {"max": 2147483647, "min": 0}}]}
properties type string required update_allowed {"constraints": [{"allowed_values": ["A", "AAAA", "CNAME", "MX", "SRV",
 "TXT", "SPF", "NS", "PTR", "SSHFP", "SOA"]}]}
type .
@mitaka
properties ttl integer update_allowed {"constraints": [{"range": {"max": 2147483647, "min": 1}}]}
@ocata
type . {"status": "deprecated"}
@queens
type . {"status": "hidden"}
@train
-properties data
-properties description
-properties domain
-properties name
-properties priority
-properties ttl
-properties type
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Designate::RecordSet": r"""
@ocata
attributes show
properties description string update_allowed {"constraints": [{"length": {"max": 160}}]}
properties name string {"constraints": [{"length": {"max": 255}}]}
properties records list required update_allowed
properties ttl integer update_allowed {"constraints": [{"range": {"max": 2147483647, "min": 1}}]}
properties type string required {"constraints": [{"allowed_values": ["A", "AAAA", "CNAME", "MX", "SRV", "TXT", "SPF",
 "NS", "PTR", "SSHFP", "SOA"]}]}
properties zone string required {"constraints": [{"custom_constraint": "designate.zone"}]}
type .
@dalmatian
properties type string required {"constraints": [{"allowed_values": ["A", "AAAA", "CNAME", "MX", "SRV", "TXT", "SPF",
 "NS", "PTR", "SSHFP", "SOA", "CAA", "CERT", "NAPTR"]}]}
""",
    "OS::Designate::Zone": r"""
@ocata
attributes serial
attributes show
properties description string update_allowed {"constraints": [{"length": {"max": 160}}]}
properties email string update_allowed
properties masters list update_allowed
properties name string required {"constraints": [{"length": {"max": 255}}]}
properties ttl integer update_allowed {"constraints": [{"range": {"max": 2147483647, "min": 1}}]}
properties type string {"constraints": [{"allowed_values": ["PRIMARY", "SECONDARY"]}], "default": "PRIMARY"}
type .
@victoria
properties masters list update_allowed {"status": "deprecated"}
properties primaries list update_allowed {"becomes": "masters"}
@epoxy
properties attributes map
""",
    "OS::Glance::Image": r"""
@juno
properties container_format string required {"constraints": [{"allowed_values": ["ami", "ari", "aki", "bare", "ova",
 "ovf"]}]}
properties disk_format string required {"constraints": [{"allowed_values": ["ami", "ari", "aki", "vhd", "vmdk", "raw",
 "qcow2", "vdi", "iso"]}]}
properties id string
properties is_public boolean {"default": false}
properties location string required
properties min_disk integer {"constraints": [{"range": {"min": 0}}]}
properties min_ram integer {"constraints": [{"range": {"min": 0}}]}
properties name string
properties protected boolean
type .
@liberty
attributes show
@mitaka
properties min_disk integer {"constraints": [{"range": {"min": 0}}], "default": 0}
properties min_ram integer {"constraints": [{"range": {"min": 0}}], "default": 0}
properties protected boolean {"default": false}
@newton
properties architecture string update_allowed
properties extra_properties map update_allowed {"default": {}}
properties kernel_id string update_allowed {"constraints": [{"allowed_pattern":
 "^([0-9a-fA-F]){8}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){12}$"}]}
properties os_distro string update_allowed
properties owner string update_allowed
properties ramdisk_id string update_allowed {"constraints": [{"allowed_pattern":
 "^([0-9a-fA-F]){8}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){12}$"}]}
properties tags list update_allowed
@ocata
type . {"status": "deprecated"}
@caracal
-properties architecture
-properties container_format
-properties disk_format
-properties extra_properties
-properties id
-properties is_public
-properties kernel_id
-properties location
-properties min_disk
-properties min_ram
-properties name
-properties os_distro
-properties owner
-properties protected
-properties ramdisk_id
-properties tags
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Glance::WebImage": r"""
@stein
attributes show
properties architecture string update_allowed
properties container_format string required {"constraints": [{"allowed_values": ["ami", "ari", "aki", "bare", "ovf",
 "ova", "docker"]}]}
properties disk_format string required {"constraints": [{"allowed_values": ["ami", "ari", "aki", "vhd", "vhdx", "vmdk",
 "raw", "qcow2", "vdi", "iso", "ploop"]}]}
properties id string
properties kernel_id string update_allowed {"constraints": [{"allowed_pattern":
 "^([0-9a-fA-F]){8}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){12}$"}]}
properties location string required
properties min_disk integer {"constraints": [{"range": {"min": 0}}], "default": 0}
properties min_ram integer {"constraints": [{"range": {"min": 0}}], "default": 0}
properties name string
properties os_distro string update_allowed
properties os_version string update_allowed
properties owner string update_allowed
properties protected boolean {"default": false}
properties ramdisk_id string update_allowed {"constraints": [{"allowed_pattern":
 "^([0-9a-fA-F]){8}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){4}-([0-9a-fA-F]){12}$"}]}
properties tags list update_allowed
properties visibility string update_allowed {"constraints": [{"allowed_values": ["public", "private", "community",
 "shared"]}], "default": "private"}
type .
@wallaby
properties active boolean update_allowed {"default": true}
properties members list update_allowed
properties members.* string
properties protected boolean update_allowed {"default": false}
@xena
properties extra_properties map update_allowed {"default": {}}
""",
    "OS::Heat::AccessPolicy": r"""
@icehouse
properties AllowedResources list required
type .
@liberty
attributes show
""",
    "OS::Heat::AutoScalingGroup": r"""
@icehouse
properties cooldown integer update_allowed
properties desired_capacity integer update_allowed
properties max_size integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties min_size integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties resource map required
type .
update_policy AutoScalingRollingUpdate map
update_policy AutoScalingRollingUpdate.MaxBatchSize integer {"default": 1}
update_policy AutoScalingRollingUpdate.MinInstancesInService integer {"default": 0}
update_policy AutoScalingRollingUpdate.PauseTime string {"default": "PT0S"}
@juno
attributes outputs
attributes outputs_list
properties resource map required update_allowed
properties rolling_updates map update_allowed
properties rolling_updates.max_batch_size number {"constraints": [{"range": {"min": 0}}], "default": 1}
properties rolling_updates.min_in_service number {"constraints": [{"range": {"min": 0}}], "default": 0}
properties rolling_updates.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
type . open_attributes
@kilo
-update_policy AutoScalingRollingUpdate
-update_policy AutoScalingRollingUpdate.MaxBatchSize
-update_policy AutoScalingRollingUpdate.MinInstancesInService
-update_policy AutoScalingRollingUpdate.PauseTime
attributes current_size
properties rolling_updates map update_allowed {"default": {"max_batch_size": 1, "min_in_service": 0, "pause_time": 0}}
@liberty
attributes show
properties rolling_updates.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
properties rolling_updates.min_in_service integer {"constraints": [{"range": {"min": 0}}], "default": 0}
@newton
attributes refs
attributes refs_map
""",
    "OS::Heat::CWLiteAlarm": r"""
@icehouse
properties AlarmActions list update_allowed
properties AlarmDescription string update_allowed
properties ComparisonOperator string update_allowed {"constraints": [{"allowed_values":
 ["GreaterThanOrEqualToThreshold", "GreaterThanThreshold", "LessThanThreshold", "LessThanOrEqualToThreshold"]}]}
properties Dimensions list
properties EvaluationPeriods string update_allowed
properties InsufficientDataActions list update_allowed
properties MetricName string
properties Namespace string
properties OKActions list update_allowed
properties Period string update_allowed
properties Statistic string update_allowed {"constraints": [{"allowed_values": ["SampleCount", "Average", "Sum",
 "Minimum", "Maximum"]}]}
properties Threshold string update_allowed
properties Units string update_allowed {"constraints": [{"allowed_values": ["Seconds", "Microseconds", "Milliseconds",
 "Bytes", "Kilobytes", "Megabytes", "Gigabytes", "Terabytes", "Bits", "Kilobits", "Megabits", "Gigabits", "Terabits",
 "Percent", "Count", "Bytes/Second", "Kilobytes/Second", "Megabytes/Second", "Gigabytes/Second", "Terabytes/Second",
 "Bits/Second", "Kilobits/Second", "Megabits/Second", "Gigabits/Second", "Terabits/Second", "Count/Second", null]}]}
type .
@juno
type . {"status": "deprecated"}
@kilo
properties ComparisonOperator string required update_allowed {"constraints": [{"allowed_values":
 ["GreaterThanOrEqualToThreshold", "GreaterThanThreshold", "LessThanThreshold", "LessThanOrEqualToThreshold"]}]}
properties EvaluationPeriods string required update_allowed
properties MetricName string required
properties Namespace string required
properties Period string required update_allowed
properties Statistic string required update_allowed {"constraints": [{"allowed_values": ["SampleCount", "Average",
 "Sum", "Minimum", "Maximum"]}]}
properties Threshold string required update_allowed
@liberty
-properties AlarmActions
-properties AlarmDescription
-properties ComparisonOperator
-properties Dimensions
-properties EvaluationPeriods
-properties InsufficientDataActions
-properties MetricName
-properties Namespace
-properties OKActions
-properties Period
-properties Statistic
-properties Threshold
-properties Units
-type .
""",
    "OS::Heat::CloudConfig": r"""
@icehouse
attributes config
properties cloud_config map
type .
@liberty
attributes show
""",
    "OS::Heat::Delay": r"""
@rocky
attributes show
properties actions list update_allowed {"constraints": [{"allowed_values": ["CREATE", "DELETE", "SUSPEND", "RESUME"]}],
 "default": ["CREATE"]}
properties jitter_multiplier number update_allowed {"constraints": [{"range": {"min": 0}}], "default": 1.0}
properties max_jitter number update_allowed {"constraints": [{"range": {"min": 0}}], "default": 0}
properties min_wait number update_allowed {"constraints": [{"range": {"min": 0}}], "default": 0}
type .
""",
    "OS::Heat::DeployedServer": r"""
@ocata
attributes name
attributes show
properties metadata map update_allowed
properties name string update_allowed
properties software_config_transport string update_allowed {"constraints": [{"allowed_values": ["POLL_SERVER_CFN",
 "POLL_SERVER_HEAT", "POLL_TEMP_URL", "ZAQAR_MESSAGE"]}], "default": "POLL_SERVER_CFN"}
type . snapshots
@pike
attributes os_collect_config
properties deployment_swift_data map update_allowed {"default": {}}
properties deployment_swift_data.container string {"constraints": [{"length": {"min": 1}}]}
properties deployment_swift_data.object string {"constraints": [{"length": {"min": 1}}]}
properties metadata map update_allowed {"status": "deprecated"}
""",
    "OS::Heat::HARestarter": r"""
@icehouse
attributes AlarmUrl
properties InstanceId string required
type .
@kilo
properties InstanceId string required {"constraints": [{"custom_constraint": "nova.server"}]}
type . {"status": "deprecated"}
@liberty
attributes show
@queens
-attributes AlarmUrl
-properties InstanceId
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Heat::InstanceGroup": r"""
@icehouse
attributes InstanceList
properties AvailabilityZones list required
properties LaunchConfigurationName string required update_allowed
properties LoadBalancerNames list
properties Size integer required update_allowed
properties Tags list
properties Tags.* map
properties Tags.*.Key string required
properties Tags.*.Value string required
type .
update_policy RollingUpdate map
update_policy RollingUpdate.MaxBatchSize number {"default": 1}
update_policy RollingUpdate.MinInstancesInService number {"default": 0}
update_policy RollingUpdate.PauseTime string {"default": "PT0S"}
@liberty
attributes show
update_policy RollingUpdate.MaxBatchSize integer {"default": 1}
update_policy RollingUpdate.MinInstancesInService integer {"default": 0}
""",
    "OS::Heat::MultipartMime": r"""
@icehouse
attributes config
properties parts list {"default": []}
properties parts.* map
properties parts.*.config string required
properties parts.*.filename string
properties parts.*.subtype string
properties parts.*.type string {"constraints": [{"allowed_values": ["text", "multipart"]}], "default": "text"}
type .
@liberty
attributes show
@ussuri
properties group string {"default": "Heat::Ungrouped"}
""",
    "OS::Heat::None": r"""
@liberty
attributes show
type . open_attributes stub
""",
    "OS::Heat::RandomString": r"""
@icehouse
attributes value
properties length integer {"constraints": [{"range": {"max": 512, "min": 1}}], "default": 32}
properties salt string
properties sequence string {"constraints": [{"allowed_values": ["lettersdigits", "letters", "lowercase", "uppercase",
 "digits", "hexdigits", "octdigits"]}], "default": "lettersdigits"}
type .
@juno
properties character_classes list
properties character_classes.* map
properties character_classes.*.class string {"constraints": [{"allowed_values": ["lettersdigits", "letters",
 "lowercase", "uppercase", "digits", "hexdigits", "octdigits"]}], "default": "lettersdigits"}
properties character_classes.*.min integer {"constraints": [{"range": {"max": 512, "min": 1}}], "default": 1}
properties character_sequences list
properties character_sequences.* map
properties character_sequences.*.min integer {"constraints": [{"range": {"max": 512, "min": 1}}], "default": 1}
properties character_sequences.*.sequence string required
properties sequence string {"constraints": [{"allowed_values": ["lettersdigits", "letters", "lowercase", "uppercase",
 "digits", "hexdigits", "octdigits"]}], "status": "deprecated"}
@liberty
attributes show
properties sequence string dropped {"constraints": [{"allowed_values": ["lettersdigits", "letters", "lowercase",
 "uppercase", "digits", "hexdigits", "octdigits"]}], "status": "hidden"}
@mitaka
properties character_classes list {"default": [{"class": "lettersdigits", "min": 1}]}
""",
    "OS::Heat::ResourceChain": r"""
@mitaka
attributes attributes
attributes refs
attributes show
properties concurrent boolean {"default": false}
properties resource_properties map
properties resources list required update_allowed
type . open_attributes
""",
    "OS::Heat::ResourceGroup": r"""
@icehouse
attributes refs
properties count integer update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
properties resource_def map required
properties resource_def.properties map
properties resource_def.type string required
type . open_attributes
@juno
attributes attributes
properties count integer update_allowed {"constraints": [{"range": {"min": 0}}], "default": 1}
properties index_var string {"constraints": [{"length": {"min": 3}}], "default": "%index%"}
properties resource_def map required update_allowed
@kilo
properties removal_policies list update_allowed {"default": []}
properties removal_policies.* map
properties removal_policies.*.resource_list list {"default": []}
@liberty
attributes show
properties resource_def.metadata map
update_policy batch_create map
update_policy batch_create.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy batch_create.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
update_policy rolling_update map
update_policy rolling_update.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy rolling_update.min_in_service integer {"constraints": [{"range": {"min": 0}}], "default": 0}
update_policy rolling_update.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
@newton
attributes refs_map
attributes removed_rsrc_list
@queens
properties removal_policies_mode string update_allowed {"constraints": [{"allowed_values": ["append", "update"]}],
 "default": "append"}
""",
    "OS::Heat::ScalingPolicy": r"""
@icehouse
attributes alarm_url
properties adjustment_type string required update_allowed {"constraints": [{"allowed_values": ["change_in_capacity",
 "exact_capacity", "percent_change_in_capacity"]}]}
properties auto_scaling_group_id string required
properties cooldown number update_allowed
properties scaling_adjustment number required update_allowed
type .
@liberty
attributes show
attributes signal_url
properties min_adjustment_step integer update_allowed {"constraints": [{"range": {"min": 0}}]}
""",
    "OS::Heat::SoftwareComponent": r"""
@juno
attributes config
properties configs list required {"constraints": [{"length": {"min": 1}}]}
properties configs.* map
properties configs.*.actions list required {"constraints": [{"length": {"min": 1}}], "default": ["CREATE", "UPDATE"]}
properties configs.*.actions.* string
properties configs.*.config string
properties configs.*.tool string required
properties inputs list
properties inputs.* map
properties inputs.*.default string
properties inputs.*.description string
properties inputs.*.name string required
properties inputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList",
 "Json"]}], "default": "String"}
properties options map
properties outputs list
properties outputs.* map
properties outputs.*.description string
properties outputs.*.error_output boolean {"default": false}
properties outputs.*.name string required
properties outputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList",
 "Json"]}], "default": "String"}
type .
@kilo
properties configs.*.actions list {"constraints": [{"length": {"min": 1}}], "default": ["CREATE", "UPDATE"]}
@liberty
attributes show
properties inputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList", "Json",
 "Boolean"]}], "default": "String"}
properties outputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList", "Json",
 "Boolean"]}], "default": "String"}
@newton
properties inputs.*.replace_on_change boolean {"default": false}
@pike
properties inputs.*.default any
""",
    "OS::Heat::SoftwareConfig": r"""
@icehouse
attributes config
properties config string
properties group string {"default": "Heat::Ungrouped"}
properties inputs list
properties inputs.* map
properties inputs.*.default string
properties inputs.*.description string
properties inputs.*.name string required
properties inputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList",
 "Json"]}], "default": "String"}
properties options map
properties outputs list
properties outputs.* map
properties outputs.*.description string
properties outputs.*.error_output boolean {"default": false}
properties outputs.*.name string required
properties outputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList",
 "Json"]}], "default": "String"}
type .
@liberty
attributes show
properties inputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList", "Json",
 "Boolean"]}], "default": "String"}
properties outputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList", "Json",
 "Boolean"]}], "default": "String"}
@newton
properties inputs.*.replace_on_change boolean {"default": false}
@pike
properties inputs.*.default any
""",
    "OS::Heat::SoftwareDeployment": r"""
@icehouse
attributes deploy_status_code
attributes deploy_stderr
attributes deploy_stdout
properties actions list update_allowed {"constraints": [{"allowed_values": ["CREATE", "UPDATE", "DELETE", "SUSPEND",
 "RESUME"]}], "default": ["CREATE", "UPDATE"]}
properties config string update_allowed
properties input_values map update_allowed
properties name string
properties server string
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "HEAT_SIGNAL", "NO_SIGNAL"]}],
 "default": "CFN_SIGNAL"}
type . open_attributes
@kilo
properties server string {"constraints": [{"custom_constraint": "nova.server"}]}
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL"]}], "default": "CFN_SIGNAL"}
@liberty
attributes show
properties name string update_allowed
properties server string required
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL", "ZAQAR_SIGNAL"]}], "default": "CFN_SIGNAL"}
""",
    "OS::Heat::SoftwareDeploymentGroup": r"""
@liberty
attributes deploy_status_codes
attributes deploy_stderrs
attributes deploy_stdouts
attributes show
properties actions list update_allowed {"constraints": [{"allowed_values": ["CREATE", "UPDATE", "DELETE", "SUSPEND",
 "RESUME"]}], "default": ["CREATE", "UPDATE"]}
properties config string update_allowed
properties input_values map update_allowed
properties name string update_allowed
properties servers map update_allowed
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL", "ZAQAR_SIGNAL"]}], "default": "CFN_SIGNAL"}
type . open_attributes
@newton
properties servers map required update_allowed
update_policy batch_create map
update_policy batch_create.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy batch_create.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
update_policy rolling_update map
update_policy rolling_update.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy rolling_update.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
""",
    "OS::Heat::SoftwareDeployments": r"""
@juno
attributes deploy_status_codes
attributes deploy_stderrs
attributes deploy_stdouts
properties actions list update_allowed {"constraints": [{"allowed_values": ["CREATE", "UPDATE", "DELETE", "SUSPEND",
 "RESUME"]}], "default": ["CREATE", "UPDATE"]}
properties config string update_allowed
properties input_values map update_allowed
properties name string
properties servers map update_allowed
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "HEAT_SIGNAL", "NO_SIGNAL"]}],
 "default": "CFN_SIGNAL"}
type . open_attributes
@kilo
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL"]}], "default": "CFN_SIGNAL"}
@liberty
attributes show
properties name string update_allowed
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL", "ZAQAR_SIGNAL"]}], "default": "CFN_SIGNAL"}
type . open_attributes {"status": "deprecated"}
@newton
properties servers map required update_allowed
type . open_attributes {"status": "hidden"}
update_policy batch_create map
update_policy batch_create.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy batch_create.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
update_policy rolling_update map
update_policy rolling_update.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy rolling_update.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
""",
    "OS::Heat::Stack": r"""
@kilo
attributes outputs
attributes stack_name
properties context map
properties context.region_name string required
properties parameters map update_allowed {"default": {}}
properties template string required update_allowed
properties timeout number update_allowed
type .
@liberty
attributes show
properties timeout integer update_allowed
@stein
properties context map update_allowed
properties context.ca_cert string update_allowed
properties context.credential_secret_id string update_allowed
properties context.insecure boolean update_allowed {"default": false}
properties context.region_name string
""",
    "OS::Heat::StructuredConfig": r"""
@icehouse
attributes config
properties config map
properties group string {"default": "Heat::Ungrouped"}
properties inputs list
properties inputs.* map
properties inputs.*.default string
properties inputs.*.description string
properties inputs.*.name string required
properties inputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList",
 "Json"]}], "default": "String"}
properties options map
properties outputs list
properties outputs.* map
properties outputs.*.description string
properties outputs.*.error_output boolean {"default": false}
properties outputs.*.name string required
properties outputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList",
 "Json"]}], "default": "String"}
type .
@liberty
attributes show
properties inputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList", "Json",
 "Boolean"]}], "default": "String"}
properties outputs.*.type string {"constraints": [{"allowed_values": ["String", "Number", "CommaDelimitedList", "Json",
 "Boolean"]}], "default": "String"}
@newton
properties inputs.*.replace_on_change boolean {"default": false}
@pike
properties inputs.*.default any
""",
    "OS::Heat::StructuredDeployment": r"""
@icehouse
attributes deploy_status_code
attributes deploy_stderr
attributes deploy_stdout
properties actions list update_allowed {"constraints": [{"allowed_values": ["CREATE", "UPDATE", "DELETE", "SUSPEND",
 "RESUME"]}], "default": ["CREATE", "UPDATE"]}
properties config string update_allowed
properties input_key string {"default": "get_input"}
properties input_values map update_allowed
properties name string
properties server string
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "HEAT_SIGNAL", "NO_SIGNAL"]}],
 "default": "CFN_SIGNAL"}
type . open_attributes
@kilo
properties input_values_validate string {"constraints": [{"allowed_values": ["LAX", "STRICT"]}], "default": "LAX"}
properties server string {"constraints": [{"custom_constraint": "nova.server"}]}
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL"]}], "default": "CFN_SIGNAL"}
@liberty
attributes show
properties name string update_allowed
properties server string required
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL", "ZAQAR_SIGNAL"]}], "default": "CFN_SIGNAL"}
""",
    "OS::Heat::StructuredDeploymentGroup": r"""
@liberty
attributes deploy_status_codes
attributes deploy_stderrs
attributes deploy_stdouts
attributes show
properties actions list update_allowed {"constraints": [{"allowed_values": ["CREATE", "UPDATE", "DELETE", "SUSPEND",
 "RESUME"]}], "default": ["CREATE", "UPDATE"]}
properties config string update_allowed
properties input_key string {"default": "get_input"}
properties input_values map update_allowed
properties input_values_validate string {"constraints": [{"allowed_values": ["LAX", "STRICT"]}], "default": "LAX"}
properties name string update_allowed
properties servers map update_allowed
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL", "ZAQAR_SIGNAL"]}], "default": "CFN_SIGNAL"}
type . open_attributes
@newton
properties servers map required update_allowed
update_policy batch_create map
update_policy batch_create.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy batch_create.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
update_policy rolling_update map
update_policy rolling_update.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy rolling_update.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
""",
    "OS::Heat::StructuredDeployments": r"""
@juno
attributes deploy_status_codes
attributes deploy_stderrs
attributes deploy_stdouts
properties actions list update_allowed {"constraints": [{"allowed_values": ["CREATE", "UPDATE", "DELETE", "SUSPEND",
 "RESUME"]}], "default": ["CREATE", "UPDATE"]}
properties config string update_allowed
properties input_key string {"default": "get_input"}
properties input_values map update_allowed
properties name string
properties servers map update_allowed
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "HEAT_SIGNAL", "NO_SIGNAL"]}],
 "default": "CFN_SIGNAL"}
type . open_attributes
@kilo
properties input_values_validate string {"constraints": [{"allowed_values": ["LAX", "STRICT"]}], "default": "LAX"}
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL"]}], "default": "CFN_SIGNAL"}
@liberty
attributes show
properties name string update_allowed
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL", "ZAQAR_SIGNAL"]}], "default": "CFN_SIGNAL"}
type . open_attributes {"status": "deprecated"}
@newton
properties servers map required update_allowed
type . open_attributes {"status": "hidden"}
update_policy batch_create map
update_policy batch_create.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy batch_create.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
update_policy rolling_update map
update_policy rolling_update.max_batch_size integer {"constraints": [{"range": {"min": 1}}], "default": 1}
update_policy rolling_update.pause_time number {"constraints": [{"range": {"min": 0}}], "default": 0}
""",
    "OS::Heat::SwiftSignal": r"""
@juno
attributes data
properties count number {"constraints": [{"range": {"max": 1000, "min": 1}}], "default": 1}
properties handle string required
properties timeout number required {"constraints": [{"range": {"max": 43200, "min": 1}}]}
type .
@liberty
attributes show
properties count integer {"constraints": [{"range": {"max": 1000, "min": 1}}], "default": 1}
""",
    "OS::Heat::SwiftSignalHandle": r"""
@juno
attributes curl_cli
attributes endpoint
attributes token
type .
@liberty
attributes show
""",
    "OS::Heat::TestResource": r"""
@liberty
attributes output
attributes show
properties action_wait_secs map update_allowed
properties action_wait_secs.create number update_allowed
properties action_wait_secs.delete number update_allowed
properties action_wait_secs.update number update_allowed
properties client_name string update_allowed {"default": ""}
properties entity_name string update_allowed {"default": ""}
properties fail boolean update_allowed {"default": false}
properties update_replace boolean update_allowed {"default": false}
properties value string update_allowed {"default": "test_string"}
properties wait_secs number update_allowed {"default": 0}
type .
@mitaka
properties attr_wait_secs number update_allowed {"default": 0}
properties constraint_prop_secs number update_allowed {"constraints": [{"custom_constraint": "test_constr"}], "default":
 0}
@newton
properties update_replace_value string
""",
    "OS::Heat::UpdateWaitConditionHandle": r"""
@icehouse
type .
@liberty
attributes show
""",
    "OS::Heat::Value": r"""
@newton
attributes show
attributes value
properties type string update_allowed {"constraints": [{"allowed_values": ["string", "number", "comma_delimited_list",
 "json", "boolean"]}]}
properties value any required update_allowed
type .
""",
    "OS::Heat::WaitCondition": r"""
@juno
attributes data
properties count number update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
properties handle string required
properties timeout number required {"constraints": [{"range": {"max": 43200, "min": 1}}]}
type .
@liberty
attributes show
properties count integer update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
""",
    "OS::Heat::WaitConditionHandle": r"""
@juno
attributes curl_cli
attributes endpoint
attributes token
type .
@liberty
attributes show
@mitaka
attributes signal
properties signal_transport string {"constraints": [{"allowed_values": ["CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL",
 "NO_SIGNAL", "ZAQAR_SIGNAL", "TOKEN_SIGNAL"]}], "default": "TOKEN_SIGNAL"}
""",
    "OS::Ironic::Port": r"""
@ussuri
attributes address
attributes extra
attributes internal_info
attributes is_smartnic
attributes local_link_connection
attributes node_uuid
attributes physical_network
attributes portgroup_uuid
attributes pxe_enabled
attributes show
properties address string required update_allowed
properties extra map update_allowed
properties is_smartnic boolean update_allowed
properties local_link_connection map update_allowed
properties node string required update_allowed {"constraints": [{"custom_constraint": "ironic.node"}]}
properties physical_network string update_allowed
properties portgroup string update_allowed {"constraints": [{"custom_constraint": "ironic.portgroup"}]}
properties pxe_enabled boolean update_allowed
type .
""",
    "OS::Keystone::Domain": r"""
@ocata
attributes show
properties description string update_allowed
properties enabled boolean update_allowed {"default": true}
properties name string update_allowed
type .
""",
    "OS::Keystone::Endpoint": r"""
@liberty
attributes show
properties interface string required update_allowed {"constraints": [{"allowed_values": ["public", "internal",
 "admin"]}]}
properties name string update_allowed
properties region string update_allowed
properties service string required update_allowed {"constraints": [{"custom_constraint": "keystone.service"}]}
properties url string required update_allowed
type .
@mitaka
properties enabled boolean update_allowed {"default": true}
properties region string update_allowed {"constraints": [{"custom_constraint": "keystone.region"}]}
""",
    "OS::Keystone::Group": r"""
@liberty
attributes show
properties description string update_allowed {"default": ""}
properties domain string update_allowed {"constraints": [{"custom_constraint": "keystone.domain"}], "default":
 "default"}
properties name string update_allowed
properties roles list update_allowed
properties roles.* map
properties roles.*.domain string {"constraints": [{"custom_constraint": "keystone.domain"}]}
properties roles.*.project string {"constraints": [{"custom_constraint": "keystone.project"}]}
properties roles.*.role string required {"constraints": [{"custom_constraint": "keystone.role"}]}
type .
""",
    "OS::Keystone::GroupRoleAssignment": r"""
@liberty
attributes show
properties group string required update_allowed {"constraints": [{"custom_constraint": "keystone.group"}]}
properties roles list update_allowed
properties roles.* map
properties roles.*.domain string {"constraints": [{"custom_constraint": "keystone.domain"}]}
properties roles.*.project string {"constraints": [{"custom_constraint": "keystone.project"}]}
properties roles.*.role string required {"constraints": [{"custom_constraint": "keystone.role"}]}
type .
""",
    "OS::Keystone::Project": r"""
@liberty
attributes show
properties description string update_allowed {"default": ""}
properties domain string update_allowed {"constraints": [{"custom_constraint": "keystone.domain"}], "default":
 "default"}
properties enabled boolean update_allowed {"default": true}
properties name string update_allowed
type .
@mitaka
properties parent string {"constraints": [{"custom_constraint": "keystone.project"}]}
@queens
attributes domain_id
attributes enabled
attributes is_domain
attributes name
attributes parent_id
properties tags list update_allowed {"default": []}
""",
    "OS::Keystone::Region": r"""
@mitaka
attributes show
properties description string update_allowed
properties enabled boolean update_allowed {"default": true}
properties id string
properties parent_region string update_allowed {"constraints": [{"custom_constraint": "keystone.region"}]}
type .
""",
    "OS::Keystone::Role": r"""
@liberty
attributes show
properties name string update_allowed
type .
@queens
properties domain string {"constraints": [{"custom_constraint": "keystone.domain"}], "default": "default"}
@victoria
properties domain string {"constraints": [{"custom_constraint": "keystone.domain"}]}
""",
    "OS::Keystone::Service": r"""
@liberty
attributes show
properties description string update_allowed
properties name string update_allowed
properties type string required update_allowed
type .
@mitaka
properties enabled boolean update_allowed {"default": true}
""",
    "OS::Keystone::User": r"""
@liberty
attributes show
properties default_project string update_allowed {"constraints": [{"custom_constraint": "keystone.project"}]}
properties description string update_allowed {"default": ""}
properties domain string update_allowed {"constraints": [{"custom_constraint": "keystone.domain"}], "default":
 "default"}
properties email string update_allowed
properties enabled boolean update_allowed {"default": true}
properties groups list update_allowed
properties groups.* string {"constraints": [{"custom_constraint": "keystone.group"}]}
properties name string update_allowed
properties password string update_allowed
properties roles list update_allowed
properties roles.* map
properties roles.*.domain string {"constraints": [{"custom_constraint": "keystone.domain"}]}
properties roles.*.project string {"constraints": [{"custom_constraint": "keystone.project"}]}
properties roles.*.role string required {"constraints": [{"custom_constraint": "keystone.role"}]}
type .
@pike
attributes default_project_id
attributes domain_id
attributes enabled
attributes name
attributes password_expires_at
""",
    "OS::Keystone::UserRoleAssignment": r"""
@liberty
attributes show
properties roles list update_allowed
properties roles.* map
properties roles.*.domain string {"constraints": [{"custom_constraint": "keystone.domain"}]}
properties roles.*.project string {"constraints": [{"custom_constraint": "keystone.project"}]}
properties roles.*.role string required {"constraints": [{"custom_constraint": "keystone.role"}]}
properties user string required update_allowed {"constraints": [{"custom_constraint": "keystone.user"}]}
type .
""",
    "OS::Magnum::Bay": r"""
@mitaka
attributes show
properties bay_create_timeout integer {"constraints": [{"range": {"min": 0}}], "default": 0}
properties baymodel string required {"constraints": [{"custom_constraint": "magnum.baymodel"}]}
properties discovery_url string
properties master_count integer update_allowed {"constraints": [{"range": {"min": 1}}]}
properties name string
properties node_count integer update_allowed {"constraints": [{"range": {"min": 1}}]}
type .
@newton
properties master_count integer update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
properties node_count integer update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
@pike
type . {"status": "deprecated"}
@rocky
type . {"status": "hidden"}
@zed
-properties bay_create_timeout
-properties baymodel
-properties discovery_url
-properties master_count
-properties name
-properties node_count
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Magnum::BayModel": r"""
@liberty
attributes show
properties coe string required {"constraints": [{"allowed_values": ["kubernetes", "swarm"]}]}
properties dns_nameserver string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties docker_volume_size integer {"constraints": [{"range": {"min": 1}}]}
properties external_network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties fixed_network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties flavor string {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties image string required {"constraints": [{"custom_constraint": "glance.image"}]}
properties keypair string required {"constraints": [{"custom_constraint": "nova.keypair"}]}
properties master_flavor string {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties name string
properties ssh_authorized_key string
type .
@mitaka
properties coe string required {"constraints": [{"allowed_values": ["kubernetes", "swarm", "mesos"]}]}
properties http_proxy string
properties https_proxy string
properties labels map
properties network_driver string
properties no_proxy string
properties public boolean {"default": false}
properties registry_enabled boolean {"default": false}
properties ssh_authorized_key string dropped {"status": "hidden"}
properties tls_disabled boolean {"default": false}
@newton
properties volume_driver string {"constraints": [{"allowed_values": ["cinder", "rexray"]}]}
@pike
-properties ssh_authorized_key
properties docker_storage_driver string {"constraints": [{"allowed_values": ["devicemapper", "overlay"]}], "default":
 "devicemapper"}
properties fixed_subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties floating_ip_enabled boolean {"default": true}
properties keypair string {"constraints": [{"custom_constraint": "nova.keypair"}]}
properties master_lb_enabled boolean {"default": true}
properties server_type string {"constraints": [{"allowed_values": ["vm", "bm"]}], "default": "vm"}
type . {"status": "deprecated"}
@queens
properties public boolean update_allowed {"default": false}
@rocky
type . {"status": "hidden"}
""",
    "OS::Magnum::Cluster": r"""
@pike
attributes api_address
attributes cluster_template_id
attributes coe_version
attributes container_version
attributes create_timeout
attributes discovery_url
attributes keypair
attributes master_addresses
attributes master_count
attributes name
attributes node_addresses
attributes node_count
attributes show
attributes stack_id
attributes status
attributes status_reason
properties cluster_template string required {"constraints": [{"custom_constraint": "magnum.cluster_template"}]}
properties create_timeout integer update_allowed {"constraints": [{"range": {"min": 0}}], "default": 60}
properties discovery_url string update_allowed
properties keypair string {"constraints": [{"custom_constraint": "nova.keypair"}]}
properties master_count integer update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
properties name string
properties node_count integer update_allowed {"constraints": [{"range": {"min": 1}}], "default": 1}
type .
""",
    "OS::Magnum::ClusterTemplate": r"""
@pike
attributes show
properties coe string required {"constraints": [{"allowed_values": ["kubernetes", "swarm", "mesos"]}]}
properties dns_nameserver string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties docker_storage_driver string {"constraints": [{"allowed_values": ["devicemapper", "overlay"]}], "default":
 "devicemapper"}
properties docker_volume_size integer {"constraints": [{"range": {"min": 1}}]}
properties external_network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties fixed_network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties fixed_subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties flavor string {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties floating_ip_enabled boolean {"default": true}
properties http_proxy string
properties https_proxy string
properties image string required {"constraints": [{"custom_constraint": "glance.image"}]}
properties keypair string {"constraints": [{"custom_constraint": "nova.keypair"}]}
properties labels map
properties master_flavor string {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties master_lb_enabled boolean {"default": true}
properties name string
properties network_driver string
properties no_proxy string
properties public boolean {"default": false}
properties registry_enabled boolean {"default": false}
properties server_type string {"constraints": [{"allowed_values": ["vm", "bm"]}], "default": "vm"}
properties tls_disabled boolean {"default": false}
properties volume_driver string {"constraints": [{"allowed_values": ["cinder", "rexray"]}]}
type .
@queens
properties public boolean update_allowed {"default": false}
""",
    "OS::Manila::SecurityService": r"""
@liberty
attributes show
properties description string update_allowed
properties dns_ip string update_allowed
properties domain string update_allowed
properties name string update_allowed
properties password string update_allowed
properties server string update_allowed
properties type string required {"constraints": [{"allowed_values": ["ldap", "kerberos", "active_directory"]}]}
properties user string update_allowed
type .
""",
    "OS::Manila::Share": r"""
@liberty
attributes availability_zone
attributes created_at
attributes export_locations
attributes host
attributes project_id
attributes share_server_id
attributes show
attributes status
properties access_rules list update_allowed {"default": []}
properties access_rules.* map
properties access_rules.*.access_level string {"constraints": [{"allowed_values": ["ro", "rw"]}]}
properties access_rules.*.access_to string required
properties access_rules.*.access_type string required {"constraints": [{"allowed_values": ["ip", "domain"]}]}
properties description string update_allowed
properties is_public boolean update_allowed {"default": false}
properties metadata map update_allowed
properties name string update_allowed
properties share_network string {"constraints": [{"custom_constraint": "manila.share_network"}]}
properties share_protocol string required {"constraints": [{"allowed_values": ["NFS", "CIFS", "GlusterFS", "HDFS"]}]}
properties share_type string {"constraints": [{"custom_constraint": "manila.share_type"}]}
properties size integer required
properties snapshot string {"constraints": [{"custom_constraint": "manila.share_snapshot"}]}
type .
@ocata
properties access_rules.*.access_type string required {"constraints": [{"allowed_values": ["ip", "user", "cert",
 "cephx"]}]}
properties share_protocol string required {"constraints": [{"allowed_values": ["NFS", "CIFS", "GlusterFS", "HDFS",
 "CEPHFS"]}]}
""",
    "OS::Manila::ShareNetwork": r"""
@liberty
attributes cidr
attributes ip_version
attributes network_type
attributes segmentation_id
attributes show
properties description string update_allowed
properties name string update_allowed
properties neutron_network string update_allowed {"constraints": [{"custom_constraint": "neutron.network"}]}
properties neutron_subnet string update_allowed {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties nova_network string update_allowed {"constraints": [{"custom_constraint": "nova.network"}]}
properties security_services list update_allowed {"default": []}
properties security_services.* string
type .
@pike
properties nova_network string update_allowed
@dalmatian
properties nova_network string update_allowed {"status": "hidden"}
""",
    "OS::Manila::ShareType": r"""
@liberty
attributes show
properties driver_handles_share_servers boolean required
properties extra_specs map update_allowed
properties is_public boolean {"default": true}
properties name string required
type .
@mitaka
properties snapshot_support boolean {"default": true}
""",
    "OS::Mistral::CronTrigger": r"""
@liberty
attributes next_execution_time
attributes remaining_executions
attributes show
properties count integer
properties first_time string
properties name string
properties pattern string {"constraints": [{"custom_constraint": "cron_expression"}]}
properties workflow map required
properties workflow.input map
properties workflow.name string
type .
@newton
properties workflow.name string required {"constraints": [{"custom_constraint": "mistral.workflow"}]}
""",
    "OS::Mistral::ExternalResource": r"""
@pike
attributes output
attributes show
properties actions map required
properties actions.CREATE map
properties actions.CREATE.params map {"default": {}}
properties actions.CREATE.workflow string required {"constraints": [{"custom_constraint": "mistral.workflow"}]}
properties actions.DELETE map
properties actions.DELETE.params map {"default": {}}
properties actions.DELETE.workflow string required {"constraints": [{"custom_constraint": "mistral.workflow"}]}
properties actions.RESUME map
properties actions.RESUME.params map {"default": {}}
properties actions.RESUME.workflow string required {"constraints": [{"custom_constraint": "mistral.workflow"}]}
properties actions.SUSPEND map
properties actions.SUSPEND.params map {"default": {}}
properties actions.SUSPEND.workflow string required {"constraints": [{"custom_constraint": "mistral.workflow"}]}
properties actions.UPDATE map
properties actions.UPDATE.params map {"default": {}}
properties actions.UPDATE.workflow string required {"constraints": [{"custom_constraint": "mistral.workflow"}]}
properties always_update boolean {"default": false}
properties description string {"default": "Heat managed"}
properties input map update_allowed {"default": {}}
properties replace_on_change_inputs list {"default": []}
type .
""",
    "OS::Mistral::Workflow": r"""
@liberty
attributes alarm_url
attributes data
attributes executions
attributes show
properties description string update_allowed
properties input map update_allowed
properties name string
properties output map update_allowed
properties params map update_allowed
properties task_defaults map update_allowed
properties task_defaults.on_complete list
properties task_defaults.on_error list
properties task_defaults.on_success list
properties task_defaults.pause_before boolean
properties task_defaults.requires list
properties task_defaults.retry map
properties task_defaults.timeout integer
properties task_defaults.wait_after integer
properties task_defaults.wait_before integer
properties tasks list required update_allowed
properties tasks.* map
properties tasks.*.action string
properties tasks.*.description string
properties tasks.*.input map
properties tasks.*.keep_result boolean
properties tasks.*.name string required
properties tasks.*.on_complete list
properties tasks.*.on_error list
properties tasks.*.on_success list
properties tasks.*.pause_before boolean
properties tasks.*.policies map {"status": "deprecated"}
properties tasks.*.publish map
properties tasks.*.requires list
properties tasks.*.retry map
properties tasks.*.target string
properties tasks.*.timeout integer
properties tasks.*.wait_after integer
properties tasks.*.wait_before integer
properties tasks.*.with_items string
properties tasks.*.workflow string
properties type string required update_allowed {"constraints": [{"allowed_values": ["direct", "reverse"]}]}
type .
@mitaka
properties tasks.*.join string
properties use_request_body_as_input boolean update_allowed
@newton
properties tasks list required update_allowed {"constraints": [{"length": {"min": 1}}]}
properties tasks.*.workflow string {"constraints": [{"custom_constraint": "mistral.workflow"}]}
@ocata
properties task_defaults.concurrency integer
properties tasks.*.concurrency integer
properties tasks.*.policies map dropped {"status": "hidden"}
@queens
properties tags list update_allowed
""",
    "OS::Monasca::AlarmDefinition": r"""
@liberty
attributes show
properties actions_enabled boolean update_allowed {"default": true}
properties alarm_actions list update_allowed
properties alarm_actions.* string {"constraints": [{"custom_constraint": "monasca.notification"}]}
properties description string update_allowed
properties expression string required update_allowed
properties match_by list
properties name string update_allowed
properties ok_actions list update_allowed
properties ok_actions.* string {"constraints": [{"custom_constraint": "monasca.notification"}]}
properties severity string update_allowed {"constraints": [{"allowed_values": ["low", "medium", "high", "critical"]}],
 "default": "low"}
properties undetermined_actions list update_allowed
properties undetermined_actions.* string {"constraints": [{"custom_constraint": "monasca.notification"}]}
type . {"status": "unsupported"}
@mitaka
properties expression string required
@newton
properties alarm_actions list update_allowed {"default": []}
properties match_by list {"default": []}
properties ok_actions list update_allowed {"default": []}
properties undetermined_actions list update_allowed {"default": []}
type .
@caracal
type . {"status": "deprecated"}
@flamingo
-properties actions_enabled
-properties alarm_actions
-properties alarm_actions.*
-properties description
-properties expression
-properties match_by
-properties name
-properties ok_actions
-properties ok_actions.*
-properties severity
-properties undetermined_actions
-properties undetermined_actions.*
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Monasca::Notification": r"""
@liberty
attributes show
properties address string required update_allowed
properties name string update_allowed
properties type string required update_allowed {"constraints": [{"allowed_values": ["email", "webhook", "pagerduty"]}]}
type . {"status": "unsupported"}
@newton
properties address string required update_allowed {"constraints": [{"length": {"max": 512}}]}
properties period integer update_allowed {"constraints": [{"allowed_values": [0, 60]}]}
type .
@caracal
type . {"status": "deprecated"}
@flamingo
-properties address
-properties name
-properties period
-properties type
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::AddressScope": r"""
@mitaka
attributes show
properties ip_version integer {"constraints": [{"allowed_values": [4, 6]}], "default": 4}
properties name string update_allowed
properties shared boolean update_allowed {"default": false}
properties tenant_id string {"constraints": [{"custom_constraint": "keystone.project"}]}
type .
""",
    "OS::Neutron::ExtraRoute": r"""
@liberty
attributes show
properties destination string required
properties nexthop string required
properties router_id string required {"constraints": [{"custom_constraint": "neutron.router"}]}
type . {"status": "unsupported"}
""",
    "OS::Neutron::ExtraRouteSet": r"""
@ussuri
attributes show
properties router string required {"constraints": [{"custom_constraint": "neutron.router"}]}
properties routes list update_allowed {"default": []}
properties routes.* map
properties routes.*.destination string required {"constraints": [{"custom_constraint": "net_cidr"}]}
properties routes.*.nexthop string required {"constraints": [{"custom_constraint": "ip_addr"}]}
type .
""",
    "OS::Neutron::Firewall": r"""
@icehouse
attributes admin_state_up
attributes description
attributes firewall_policy_id
attributes name
attributes show
attributes status
attributes tenant_id
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed
properties firewall_policy_id string required update_allowed
properties name string update_allowed
type .
@kilo
attributes shared
properties shared boolean update_allowed {"default": false}
@liberty
properties value_specs map {"default": {}}
@mitaka
attributes shared {"status": "unsupported"}
properties shared boolean update_allowed {"status": "unsupported"}
properties value_specs map update_allowed {"default": {}}
""",
    "OS::Neutron::FirewallPolicy": r"""
@icehouse
attributes audited
attributes description
attributes firewall_rules
attributes name
attributes shared
attributes tenant_id
properties audited boolean update_allowed {"default": false}
properties description string update_allowed
properties firewall_rules list required update_allowed
properties name string update_allowed
properties shared boolean update_allowed {"default": false}
type .
@liberty
attributes show
@ussuri
properties firewall_rules list update_allowed
""",
    "OS::Neutron::FirewallRule": r"""
@icehouse
attributes action
attributes description
attributes destination_ip_address
attributes destination_port
attributes enabled
attributes firewall_policy_id
attributes ip_version
attributes name
attributes position
attributes protocol
attributes shared
attributes source_ip_address
attributes source_port
attributes tenant_id
properties action string update_allowed {"constraints": [{"allowed_values": ["allow", "deny"]}], "default": "deny"}
properties description string update_allowed
properties destination_ip_address string update_allowed
properties destination_port string update_allowed
properties enabled boolean update_allowed {"default": true}
properties ip_version string update_allowed {"constraints": [{"allowed_values": ["4", "6"]}], "default": "4"}
properties name string update_allowed
properties protocol string update_allowed {"constraints": [{"allowed_values": ["tcp", "udp", "icmp", null]}]}
properties shared boolean update_allowed {"default": false}
properties source_ip_address string update_allowed
properties source_port string update_allowed
type .
@kilo
properties protocol string update_allowed {"constraints": [{"allowed_values": ["tcp", "udp", "icmp", "any"]}],
 "default": "any"}
@liberty
attributes show
properties destination_ip_address string update_allowed {"constraints": [{"custom_constraint": "net_cidr"}]}
properties source_ip_address string update_allowed {"constraints": [{"custom_constraint": "net_cidr"}]}
""",
    "OS::Neutron::FloatingIP": r"""
@icehouse
attributes fixed_ip_address
attributes floating_ip_address
attributes floating_network_id
attributes port_id
attributes router_id
attributes show
attributes tenant_id
properties fixed_ip_address string
properties floating_network_id string required
properties port_id string
properties value_specs map {"default": {}}
type .
@juno
properties fixed_ip_address string update_allowed
properties floating_network string
properties floating_network_id string {"status": "deprecated"}
properties port_id string update_allowed
@kilo
properties floating_network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties floating_network_id string {"constraints": [{"custom_constraint": "neutron.network"}], "status":
 "deprecated"}
properties port_id string update_allowed {"constraints": [{"custom_constraint": "neutron.port"}]}
@liberty
properties fixed_ip_address string update_allowed {"constraints": [{"custom_constraint": "ip_addr"}]}
properties floating_ip_address string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties floating_network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties floating_network_id string {"becomes": "floating_network", "constraints": [{"custom_constraint":
 "neutron.network"}], "status": "hidden"}
@newton
properties dns_domain string update_allowed {"constraints": [{"custom_constraint": "dns_domain"}]}
properties dns_name string update_allowed {"constraints": [{"custom_constraint": "rel_dns_name"}]}
@pike
properties floating_subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
""",
    "OS::Neutron::FloatingIPAssociation": r"""
@icehouse
properties fixed_ip_address string
properties floatingip_id string required
properties port_id string
type .
@juno
properties fixed_ip_address string update_allowed
properties floatingip_id string required update_allowed
properties port_id string required update_allowed
@kilo
properties port_id string required update_allowed {"constraints": [{"custom_constraint": "neutron.port"}]}
@liberty
attributes show
properties fixed_ip_address string update_allowed {"constraints": [{"custom_constraint": "ip_addr"}]}
""",
    "OS::Neutron::FloatingIPPortForward": r"""
@zed
attributes show
properties external_port integer required update_allowed {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties floating_ip string required
properties internal_ip_address string required update_allowed {"constraints": [{"custom_constraint": "ip_addr"}]}
properties internal_port string required update_allowed {"constraints": [{"custom_constraint": "neutron.port"}]}
properties internal_port_number integer update_allowed {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties protocol string required update_allowed {"constraints": [{"allowed_values": ["tcp", "udp", "icmp", "icmp6",
 "sctp", "dccp"]}]}
type .
""",
    "OS::Neutron::FlowClassifier": r"""
@ocata
attributes show
properties description string update_allowed
properties destination_ip_prefix string {"constraints": [{"custom_constraint": "net_cidr"}]}
properties destination_port_range_max integer {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties destination_port_range_min integer {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties ethertype string {"constraints": [{"allowed_values": ["IPv4", "IPv6"]}], "default": "IPv4"}
properties l7_parameters map {"status": "unsupported"}
properties logical_destination_port string {"constraints": [{"custom_constraint": "neutron.port"}]}
properties logical_source_port string {"constraints": [{"custom_constraint": "neutron.port"}]}
properties name string update_allowed
properties protocol string {"constraints": [{"allowed_values": ["tcp", "udp", "icmp"]}]}
properties source_ip_prefix string {"constraints": [{"custom_constraint": "net_cidr"}]}
properties source_port_range_max integer {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties source_port_range_min integer {"constraints": [{"range": {"max": 65535, "min": 1}}]}
type . {"status": "unsupported"}
""",
    "OS::Neutron::HealthMonitor": r"""
@icehouse
attributes admin_state_up
attributes delay
attributes expected_codes
attributes http_method
attributes max_retries
attributes show
attributes tenant_id
attributes timeout
attributes type
attributes url_path
properties admin_state_up boolean update_allowed {"default": true}
properties delay integer required update_allowed
properties expected_codes string update_allowed
properties http_method string update_allowed
properties max_retries integer required update_allowed
properties timeout integer required update_allowed
properties type string required {"constraints": [{"allowed_values": ["PING", "TCP", "HTTP", "HTTPS"]}]}
properties url_path string update_allowed
type .
@newton
type . {"status": "deprecated"}
@pike
type . {"status": "hidden"}
@caracal
-attributes admin_state_up
-attributes delay
-attributes expected_codes
-attributes http_method
-attributes max_retries
-attributes tenant_id
-attributes timeout
-attributes type
-attributes url_path
-properties admin_state_up
-properties delay
-properties expected_codes
-properties http_method
-properties max_retries
-properties timeout
-properties type
-properties url_path
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::IKEPolicy": r"""
@icehouse
attributes auth_algorithm
attributes description
attributes encryption_algorithm
attributes ike_version
attributes lifetime
attributes name
attributes pfs
attributes phase1_negotiation_mode
attributes tenant_id
properties auth_algorithm string {"constraints": [{"allowed_values": ["sha1"]}], "default": "sha1"}
properties description string update_allowed
properties encryption_algorithm string {"constraints": [{"allowed_values": ["3des", "aes-128", "aes-192", "aes-256"]}],
 "default": "aes-128"}
properties ike_version string {"constraints": [{"allowed_values": ["v1", "v2"]}], "default": "v1"}
properties lifetime map
properties lifetime.units string {"constraints": [{"allowed_values": ["seconds", "kilobytes"]}], "default": "seconds"}
properties lifetime.value integer {"default": 3600}
properties name string update_allowed
properties pfs string {"constraints": [{"allowed_values": ["group2", "group5", "group14"]}], "default": "group5"}
properties phase1_negotiation_mode string {"constraints": [{"allowed_values": ["main"]}], "default": "main"}
type .
@liberty
attributes show
@pike
properties auth_algorithm string update_allowed {"constraints": [{"allowed_values": ["sha1", "sha256", "sha384",
 "sha512"]}], "default": "sha1"}
@ussuri
properties encryption_algorithm string update_allowed {"constraints": [{"allowed_values": ["3des", "aes-128", "aes-192",
 "aes-256"]}], "default": "aes-128"}
properties ike_version string update_allowed {"constraints": [{"allowed_values": ["v1", "v2"]}], "default": "v1"}
properties lifetime map update_allowed
properties pfs string update_allowed {"constraints": [{"allowed_values": ["group2", "group5", "group14"]}], "default":
 "group5"}
@hibiscus
properties auth_algorithm string update_allowed {"constraints": [{"allowed_values": ["sha1", "sha256", "sha384",
 "sha512", "aes-xcbc", "aes-cmac"]}], "default": "sha1"}
properties encryption_algorithm string update_allowed {"constraints": [{"allowed_values": ["3des", "aes-128", "aes-192",
 "aes-256", "aes-128-ccm-8", "aes-192-ccm-8", "aes-256-ccm-8", "aes-128-ccm-12", "aes-192-ccm-12", "aes-256-ccm-12",
 "aes-128-ccm-16", "aes-192-ccm-16", "aes-256-ccm-16", "aes-128-gcm-8", "aes-192-gcm-8", "aes-256-gcm-8",
 "aes-128-gcm-12", "aes-192-gcm-12", "aes-256-gcm-12", "aes-128-gcm-16", "aes-192-gcm-16", "aes-256-gcm-16",
 "aes-128-ctr", "aes-192-ctr", "aes-256-ctr"]}], "default": "aes-128"}
properties pfs string update_allowed {"constraints": [{"allowed_values": ["group2", "group5", "group14", "group15",
 "group16", "group17", "group18", "group19", "group20", "group21", "group22", "group23", "group24", "group25",
 "group26", "group27", "group28", "group29", "group30", "group31"]}], "default": "group5"}
""",
    "OS::Neutron::IPsecPolicy": r"""
@icehouse
attributes auth_algorithm
attributes description
attributes encapsulation_mode
attributes encryption_algorithm
attributes lifetime
attributes name
attributes pfs
attributes tenant_id
attributes transform_protocol
properties auth_algorithm string {"constraints": [{"allowed_values": ["sha1"]}], "default": "sha1"}
properties description string update_allowed
properties encapsulation_mode string {"constraints": [{"allowed_values": ["tunnel", "transport"]}], "default": "tunnel"}
properties encryption_algorithm string {"constraints": [{"allowed_values": ["3des", "aes-128", "aes-192", "aes-256"]}],
 "default": "aes-128"}
properties lifetime map
properties lifetime.units string {"constraints": [{"allowed_values": ["seconds", "kilobytes"]}], "default": "seconds"}
properties lifetime.value integer {"default": 3600}
properties name string update_allowed
properties pfs string {"constraints": [{"allowed_values": ["group2", "group5", "group14"]}], "default": "group5"}
properties transform_protocol string {"constraints": [{"allowed_values": ["esp", "ah", "ah-esp"]}], "default": "esp"}
type .
@liberty
attributes show
@hibiscus
properties auth_algorithm string {"constraints": [{"allowed_values": ["sha1", "sha256", "sha384", "sha512", "aes-xcbc",
 "aes-cmac"]}], "default": "sha1"}
properties encryption_algorithm string {"constraints": [{"allowed_values": ["3des", "aes-128", "aes-192", "aes-256",
 "aes-128-ccm-8", "aes-192-ccm-8", "aes-256-ccm-8", "aes-128-ccm-12", "aes-192-ccm-12", "aes-256-ccm-12",
 "aes-128-ccm-16", "aes-192-ccm-16", "aes-256-ccm-16", "aes-128-gcm-8", "aes-192-gcm-8", "aes-256-gcm-8",
 "aes-128-gcm-12", "aes-192-gcm-12", "aes-256-gcm-12", "aes-128-gcm-16", "aes-192-gcm-16", "aes-256-gcm-16",
 "aes-128-ctr", "aes-192-ctr", "aes-256-ctr"]}], "default": "aes-128"}
properties pfs string {"constraints": [{"allowed_values": ["group2", "group5", "group14", "group15", "group16",
 "group17", "group18", "group19", "group20", "group21", "group22", "group23", "group24", "group25", "group26",
 "group27", "group28", "group29", "group30", "group31"]}], "default": "group5"}
""",
    "OS::Neutron::IPsecSiteConnection": r"""
@icehouse
attributes admin_state_up
attributes auth_mode
attributes description
attributes dpd
attributes ikepolicy_id
attributes initiator
attributes ipsecpolicy_id
attributes mtu
attributes name
attributes peer_address
attributes peer_cidrs
attributes peer_id
attributes psk
attributes route_mode
attributes status
attributes tenant_id
attributes vpnservice_id
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed
properties dpd map
properties dpd.actions string {"constraints": [{"allowed_values": ["clear", "disabled", "hold", "restart",
 "restart-by-peer"]}], "default": "hold"}
properties dpd.interval integer {"default": 30}
properties dpd.timeout integer {"default": 120}
properties ikepolicy_id string required
properties initiator string {"constraints": [{"allowed_values": ["bi-directional", "response-only"]}], "default":
 "bi-directional"}
properties ipsecpolicy_id string required
properties mtu integer {"default": 1500}
properties name string update_allowed
properties peer_address string required
properties peer_cidrs list required
properties peer_id string required
properties psk string required
properties vpnservice_id string required
type .
@liberty
attributes show
properties peer_cidrs.* string {"constraints": [{"custom_constraint": "net_cidr"}]}
""",
    "OS::Neutron::L2Gateway": r"""
@stein
attributes show
properties devices list required update_allowed
properties devices.* map
properties devices.*.device_name string required
properties devices.*.interfaces list required
properties devices.*.interfaces.* map
properties devices.*.interfaces.*.name string required
properties devices.*.interfaces.*.segmentation_id list
properties name string required update_allowed
type .
""",
    "OS::Neutron::L2GatewayConnection": r"""
@stein
attributes show
properties l2_gateway_id string required
properties network_id string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties segmentation_id string
type .
""",
    "OS::Neutron::LBaaS::HealthMonitor": r"""
@mitaka
attributes pools
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties delay integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties expected_codes string update_allowed {"default": "200"}
properties http_method string update_allowed {"constraints": [{"allowed_values": ["GET", "HEAD", "POST", "PUT",
 "DELETE", "TRACE", "OPTIONS", "CONNECT", "PATCH"]}], "default": "GET"}
properties max_retries integer required update_allowed {"constraints": [{"range": {"max": 10, "min": 1}}]}
properties pool string required {"constraints": [{"custom_constraint": "neutron.lbaas.pool"}]}
properties tenant_id string
properties timeout integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties type string required {"constraints": [{"allowed_values": ["PING", "TCP", "HTTP", "HTTPS"]}]}
properties url_path string update_allowed {"default": "/"}
type .
@bobcat
type . {"status": "hidden"}
@caracal
-attributes pools
-properties admin_state_up
-properties delay
-properties expected_codes
-properties http_method
-properties max_retries
-properties pool
-properties tenant_id
-properties timeout
-properties type
-properties url_path
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::LBaaS::L7Policy": r"""
@newton
attributes rules
attributes show
properties action string required update_allowed {"constraints": [{"allowed_values": ["REJECT", "REDIRECT_TO_POOL",
 "REDIRECT_TO_URL"]}]}
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed
properties listener string required {"constraints": [{"custom_constraint": "neutron.lbaas.listener"}]}
properties name string update_allowed
properties position number update_allowed {"constraints": [{"range": {"min": 1}}]}
properties redirect_pool string update_allowed {"constraints": [{"custom_constraint": "neutron.lbaas.pool"}]}
properties redirect_url string update_allowed
type .
@bobcat
type . {"status": "hidden"}
@caracal
-attributes rules
-properties action
-properties admin_state_up
-properties description
-properties listener
-properties name
-properties position
-properties redirect_pool
-properties redirect_url
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::LBaaS::L7Rule": r"""
@newton
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties compare_type string required update_allowed {"constraints": [{"allowed_values": ["REGEX", "STARTS_WITH",
 "ENDS_WITH", "CONTAINS", "EQUAL_TO"]}]}
properties invert boolean update_allowed {"default": false}
properties key string update_allowed
properties l7policy string required
properties type string required update_allowed {"constraints": [{"allowed_values": ["HOST_NAME", "PATH", "FILE_TYPE",
 "HEADER", "COOKIE"]}]}
properties value string required update_allowed
type .
@bobcat
type . {"status": "hidden"}
@caracal
-properties admin_state_up
-properties compare_type
-properties invert
-properties key
-properties l7policy
-properties type
-properties value
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::LBaaS::Listener": r"""
@mitaka
attributes default_pool_id
attributes loadbalancers
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties connection_limit integer update_allowed {"constraints": [{"range": {"min": -1}}], "default": -1}
properties default_tls_container_ref string update_allowed
properties description string update_allowed {"default": ""}
properties loadbalancer string required {"constraints": [{"custom_constraint": "neutron.lbaas.loadbalancer"}]}
properties name string update_allowed
properties protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP", "HTTPS", "TERMINATED_HTTPS"]}]}
properties protocol_port integer required {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties sni_container_refs list update_allowed
properties tenant_id string
type .
@pike
properties default_pool string update_allowed {"constraints": [{"custom_constraint": "neutron.lbaas.pool"}]}
properties loadbalancer string {"constraints": [{"custom_constraint": "neutron.lbaas.loadbalancer"}]}
@bobcat
type . {"status": "hidden"}
@caracal
-attributes default_pool_id
-attributes loadbalancers
-properties admin_state_up
-properties connection_limit
-properties default_pool
-properties default_tls_container_ref
-properties description
-properties loadbalancer
-properties name
-properties protocol
-properties protocol_port
-properties sni_container_refs
-properties tenant_id
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::LBaaS::LoadBalancer": r"""
@mitaka
attributes show
attributes vip_address
attributes vip_port_id
attributes vip_subnet_id
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed {"default": ""}
properties name string update_allowed
properties provider string {"constraints": [{"custom_constraint": "neutron.lbaas.provider"}]}
properties tenant_id string {"constraints": [{"custom_constraint": "keystone.project"}]}
properties vip_address string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties vip_subnet string required {"constraints": [{"custom_constraint": "neutron.subnet"}]}
type .
@pike
attributes pools
@bobcat
type . {"status": "hidden"}
@caracal
-attributes pools
-attributes vip_address
-attributes vip_port_id
-attributes vip_subnet_id
-properties admin_state_up
-properties description
-properties name
-properties provider
-properties tenant_id
-properties vip_address
-properties vip_subnet
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::LBaaS::Pool": r"""
@mitaka
attributes healthmonitor_id
attributes listeners
attributes members
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed {"default": ""}
properties lb_algorithm string required update_allowed {"constraints": [{"allowed_values": ["ROUND_ROBIN",
 "LEAST_CONNECTIONS", "SOURCE_IP"]}]}
properties listener string required {"constraints": [{"custom_constraint": "neutron.lbaas.listener"}]}
properties name string update_allowed
properties protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP", "HTTPS"]}]}
properties session_persistence map
properties session_persistence.cookie_name string
properties session_persistence.type string required {"constraints": [{"allowed_values": ["SOURCE_IP", "HTTP_COOKIE",
 "APP_COOKIE"]}]}
type .
@pike
properties listener string {"constraints": [{"custom_constraint": "neutron.lbaas.listener"}]}
properties loadbalancer string {"constraints": [{"custom_constraint": "neutron.lbaas.loadbalancer"}]}
@bobcat
type . {"status": "hidden"}
@caracal
-attributes healthmonitor_id
-attributes listeners
-attributes members
-properties admin_state_up
-properties description
-properties lb_algorithm
-properties listener
-properties loadbalancer
-properties name
-properties protocol
-properties session_persistence
-properties session_persistence.cookie_name
-properties session_persistence.type
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::LBaaS::PoolMember": r"""
@mitaka
attributes address
attributes pool_id
attributes show
properties address string required {"constraints": [{"custom_constraint": "ip_addr"}]}
properties admin_state_up boolean update_allowed {"default": true}
properties pool string required {"constraints": [{"custom_constraint": "neutron.lbaas.pool"}]}
properties protocol_port integer required {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties weight integer update_allowed {"constraints": [{"range": {"max": 256, "min": 0}}], "default": 1}
type .
@ocata
properties subnet string required {"constraints": [{"custom_constraint": "neutron.subnet"}]}
@bobcat
type . {"status": "hidden"}
@caracal
-attributes address
-attributes pool_id
-properties address
-properties admin_state_up
-properties pool
-properties protocol_port
-properties subnet
-properties weight
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::LoadBalancer": r"""
@icehouse
properties members list update_allowed {"default": []}
properties pool_id string required update_allowed
properties protocol_port integer required
type .
@juno
properties members list update_allowed
@liberty
attributes show
properties protocol_port integer required {"constraints": [{"range": {"max": 65535, "min": 0}}]}
@newton
type . {"status": "deprecated"}
@pike
type . {"status": "hidden"}
@caracal
-properties members
-properties pool_id
-properties protocol_port
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::MeteringLabel": r"""
@icehouse
attributes description
attributes name
properties description string
properties name string
type .
@kilo
attributes shared
properties shared boolean {"default": false}
@liberty
attributes show
""",
    "OS::Neutron::MeteringRule": r"""
@icehouse
attributes direction
attributes excluded
attributes metering_label_id
attributes remote_ip_prefix
properties direction string {"constraints": [{"allowed_values": ["ingress", "egress"]}], "default": "ingress"}
properties excluded boolean {"default": "False"}
properties metering_label_id string required
properties remote_ip_prefix string required
type .
@liberty
attributes show
""",
    "OS::Neutron::Net": r"""
@icehouse
attributes admin_state_up
attributes name
attributes show
attributes status
attributes subnets
attributes tenant_id
properties admin_state_up boolean update_allowed {"default": true}
properties dhcp_agent_ids list update_allowed
properties name string update_allowed
properties shared boolean update_allowed {"default": false}
properties tenant_id string
properties value_specs map update_allowed {"default": {}}
type .
@liberty
attributes mtu
attributes port_security_enabled
properties port_security_enabled boolean update_allowed
@mitaka
attributes qos_policy_id
properties qos_policy string update_allowed {"constraints": [{"custom_constraint": "neutron.qos_policy"}]}
@newton
properties dns_domain string update_allowed {"constraints": [{"custom_constraint": "dns_domain"}]}
@pike
attributes l2_adjacency
properties tags list update_allowed
properties tags.* string
@rocky
attributes segments
@zed
properties availability_zone_hints list
""",
    "OS::Neutron::NetworkGateway": r"""
@icehouse
attributes default
attributes show
properties connections list update_allowed {"default": {}}
properties connections.* map
properties connections.*.network_id string required
properties connections.*.segmentation_id integer {"constraints": [{"range": {"max": 4094, "min": 0}}]}
properties connections.*.segmentation_type string {"constraints": [{"allowed_values": ["flat", "vlan"]}], "default":
 "flat"}
properties devices list required update_allowed {"constraints": [{"length": {"min": 1}}]}
properties devices.* map
properties devices.*.id string required
properties devices.*.interface_name string required
properties name string update_allowed
type .
@juno
properties connections.*.network string
properties connections.*.network_id string {"status": "deprecated"}
@kilo
properties connections.*.network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties connections.*.network_id string {"constraints": [{"custom_constraint": "neutron.network"}], "status":
 "deprecated"}
@liberty
properties connections.*.network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties connections.*.network_id string {"becomes": "network", "constraints": [{"custom_constraint":
 "neutron.network"}], "status": "hidden"}
""",
    "OS::Neutron::Pool": r"""
@icehouse
attributes admin_state_up
attributes description
attributes lb_method
attributes name
attributes protocol
attributes subnet_id
attributes tenant_id
attributes vip
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed
properties lb_method string required update_allowed {"constraints": [{"allowed_values": ["ROUND_ROBIN",
 "LEAST_CONNECTIONS", "SOURCE_IP"]}]}
properties monitors list update_allowed {"default": []}
properties name string
properties protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP", "HTTPS"]}]}
properties subnet_id string required
properties vip map required
properties vip.address string
properties vip.admin_state_up boolean {"default": true}
properties vip.connection_limit integer
properties vip.description string
properties vip.name string
properties vip.protocol_port integer required
properties vip.session_persistence map
properties vip.session_persistence.cookie_name string
properties vip.session_persistence.type string required {"constraints": [{"allowed_values": ["SOURCE_IP", "HTTP_COOKIE",
 "APP_COOKIE"]}]}
properties vip.subnet string
type .
@juno
properties subnet string
properties subnet_id string {"status": "deprecated"}
@kilo
properties subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties subnet_id string {"constraints": [{"custom_constraint": "neutron.subnet"}], "status": "deprecated"}
properties vip.subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
@liberty
attributes provider
attributes show
properties provider string
properties subnet string required {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties subnet_id string {"becomes": "subnet", "constraints": [{"custom_constraint": "neutron.subnet"}], "status":
 "hidden"}
properties vip.address string {"constraints": [{"custom_constraint": "ip_addr"}]}
@mitaka
properties provider string {"constraints": [{"custom_constraint": "neutron.lb.provider"}]}
@newton
type . {"status": "deprecated"}
@pike
type . {"status": "hidden"}
@caracal
-attributes admin_state_up
-attributes description
-attributes lb_method
-attributes name
-attributes protocol
-attributes provider
-attributes subnet_id
-attributes tenant_id
-attributes vip
-properties admin_state_up
-properties description
-properties lb_method
-properties monitors
-properties name
-properties protocol
-properties provider
-properties subnet
-properties subnet_id
-properties vip
-properties vip.address
-properties vip.admin_state_up
-properties vip.connection_limit
-properties vip.description
-properties vip.name
-properties vip.protocol_port
-properties vip.session_persistence
-properties vip.session_persistence.cookie_name
-properties vip.session_persistence.type
-properties vip.subnet
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::PoolMember": r"""
@icehouse
attributes address
attributes admin_state_up
attributes pool_id
attributes protocol_port
attributes show
attributes tenant_id
attributes weight
properties address string required
properties admin_state_up boolean {"default": true}
properties pool_id string required update_allowed
properties protocol_port integer required {"constraints": [{"range": {"max": 65535, "min": 0}}]}
properties weight integer update_allowed {"constraints": [{"range": {"max": 256, "min": 0}}]}
type .
@liberty
properties address string required {"constraints": [{"custom_constraint": "ip_addr"}]}
@newton
type . {"status": "deprecated"}
@pike
type . {"status": "hidden"}
@caracal
-attributes address
-attributes admin_state_up
-attributes pool_id
-attributes protocol_port
-attributes tenant_id
-attributes weight
-properties address
-properties admin_state_up
-properties pool_id
-properties protocol_port
-properties weight
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Neutron::Port": r"""
@icehouse
attributes admin_state_up
attributes allowed_address_pairs
attributes device_id
attributes device_owner
attributes fixed_ips
attributes mac_address
attributes name
attributes network_id
attributes security_groups
attributes show
attributes status
attributes tenant_id
properties admin_state_up boolean update_allowed {"default": true}
properties allowed_address_pairs list
properties allowed_address_pairs.* map
properties allowed_address_pairs.*.ip_address string required
properties allowed_address_pairs.*.mac_address string
properties device_id string update_allowed
properties device_owner string update_allowed
properties fixed_ips list update_allowed {"default": []}
properties fixed_ips.* map
properties fixed_ips.*.ip_address string
properties fixed_ips.*.subnet_id string
properties mac_address string
properties name string update_allowed
properties network_id string required
properties security_groups list update_allowed {"default": []}
properties value_specs map {"default": {}}
type .
@juno
attributes subnets
properties fixed_ips.*.subnet string
properties fixed_ips.*.subnet_id string {"status": "deprecated"}
properties network string
properties network_id string {"status": "deprecated"}
properties replacement_policy string update_allowed {"constraints": [{"allowed_values": ["REPLACE_ALWAYS", "AUTO"]}],
 "default": "REPLACE_ALWAYS"}
@kilo
properties binding:vnic_type string update_allowed {"constraints": [{"allowed_values": ["normal", "direct",
 "macvtap"]}]}
properties fixed_ips.*.subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties fixed_ips.*.subnet_id string {"constraints": [{"custom_constraint": "neutron.subnet"}], "status":
 "deprecated"}
properties network string update_allowed {"constraints": [{"custom_constraint": "neutron.network"}]}
properties network_id string update_allowed {"constraints": [{"custom_constraint": "neutron.network"}], "status":
 "deprecated"}
properties replacement_policy string update_allowed {"constraints": [{"allowed_values": ["REPLACE_ALWAYS", "AUTO"]}],
 "default": "AUTO"}
properties security_groups list update_allowed
@liberty
attributes port_security_enabled
properties allowed_address_pairs list update_allowed
properties allowed_address_pairs.*.ip_address string required {"constraints": [{"custom_constraint": "net_cidr"}]}
properties allowed_address_pairs.*.mac_address string {"constraints": [{"custom_constraint": "mac_addr"}]}
properties fixed_ips.*.ip_address string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties fixed_ips.*.subnet_id string {"becomes": "subnet", "constraints": [{"custom_constraint": "neutron.subnet"}],
 "status": "hidden"}
properties mac_address string {"constraints": [{"custom_constraint": "mac_addr"}]}
properties network string required update_allowed {"constraints": [{"custom_constraint": "neutron.network"}]}
properties network_id string update_allowed {"becomes": "network", "constraints": [{"custom_constraint":
 "neutron.network"}], "status": "hidden"}
properties port_security_enabled boolean update_allowed
@mitaka
attributes qos_policy_id
properties allowed_address_pairs list
properties fixed_ips list update_allowed
properties network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties network_id string {"becomes": "network", "constraints": [{"custom_constraint": "neutron.network"}], "status":
 "hidden"}
properties qos_policy string update_allowed {"constraints": [{"custom_constraint": "neutron.qos_policy"}]}
properties replacement_policy string update_allowed {"constraints": [{"allowed_values": ["REPLACE_ALWAYS", "AUTO"]}],
 "default": "AUTO", "status": "deprecated"}
properties value_specs map update_allowed {"default": {}}
@newton
attributes dns_assignment
properties allowed_address_pairs list update_allowed
properties dns_name string update_allowed {"constraints": [{"custom_constraint": "dns_name"}]}
@ocata
properties binding:vnic_type string update_allowed {"constraints": [{"allowed_values": ["normal", "direct", "macvtap",
 "direct-physical", "baremetal"]}]}
properties mac_address string update_allowed {"constraints": [{"custom_constraint": "mac_addr"}]}
@pike
properties binding:vnic_type string update_allowed {"constraints": [{"allowed_values": ["normal", "direct", "macvtap",
 "direct-physical", "baremetal"]}], "default": "normal"}
properties device_id string update_allowed {"default": ""}
properties device_owner string update_allowed {"default": ""}
properties replacement_policy string update_allowed {"constraints": [{"allowed_values": ["REPLACE_ALWAYS", "AUTO"]}],
 "default": "AUTO", "status": "hidden"}
properties tags list update_allowed
properties tags.* string
@rocky
attributes network
@train
properties allowed_address_pairs.*.ip_address string required {"constraints": [{"custom_constraint": "ip_or_cidr"}]}
properties mac_address string {"constraints": [{"custom_constraint": "mac_addr"}]}
@ussuri
properties binding:vnic_type string update_allowed {"constraints": [{"allowed_values": ["normal", "direct", "macvtap",
 "direct-physical", "baremetal", "virtio-forwarder"]}], "default": "normal"}
@victoria
attributes propagate_uplink_status
properties binding:vnic_type string update_allowed {"constraints": [{"allowed_values": ["normal", "direct", "macvtap",
 "direct-physical", "baremetal", "virtio-forwarder", "smart-nic"]}], "default": "normal"}
properties propagate_uplink_status boolean update_allowed
@wallaby
properties no_fixed_ips boolean update_allowed {"default": false}
""",
    "OS::Neutron::PortChain": r"""
@ocata
attributes show
properties chain_parameters map {"default": {"correlation": "mpls"}}
properties description string update_allowed
properties flow_classifiers list update_allowed {"default": []}
properties flow_classifiers.* string {"constraints": [{"custom_constraint": "neutron.flow_classifier"}]}
properties name string update_allowed
properties port_pair_groups list required update_allowed
properties port_pair_groups.* string {"constraints": [{"custom_constraint": "neutron.port_pair_group"}]}
type . {"status": "unsupported"}
""",
    "OS::Neutron::PortPair": r"""
@newton
attributes show
properties description string update_allowed
properties egress string required {"constraints": [{"custom_constraint": "neutron.port"}]}
properties ingress string required {"constraints": [{"custom_constraint": "neutron.port"}]}
properties name string update_allowed
properties service_function_parameters map {"default": {"correlation": null}}
type . {"status": "unsupported"}
""",
    "OS::Neutron::PortPairGroup": r"""
@ocata
attributes show
properties description string update_allowed
properties name string update_allowed
properties port_pairs list required update_allowed
properties port_pairs.* string {"constraints": [{"custom_constraint": "neutron.port_pair"}]}
type . {"status": "unsupported"}
""",
    "OS::Neutron::ProviderNet": r"""
@icehouse
attributes show
attributes status
attributes subnets
properties admin_state_up boolean update_allowed {"default": true}
properties name string update_allowed
properties network_type string required update_allowed {"constraints": [{"allowed_values": ["vlan", "flat"]}]}
properties physical_network string required update_allowed
properties segmentation_id string update_allowed
properties shared boolean update_allowed {"default": true}
type .
@mitaka
properties router_external boolean update_allowed {"default": false}
@newton
properties physical_network string update_allowed
@ocata
properties port_security_enabled boolean update_allowed {"default": true}
@pike
properties port_security_enabled boolean update_allowed
@rocky
properties network_type string required update_allowed {"constraints": [{"allowed_values": ["local", "vlan", "vxlan",
 "gre", "geneve", "flat"]}]}
@stein
properties tags list update_allowed
properties tags.* string
@victoria
properties dns_domain string update_allowed {"constraints": [{"custom_constraint": "dns_domain"}]}
@wallaby
attributes segments
@zed
properties availability_zone_hints list update_allowed
@epoxy
properties tenant_id string
""",
    "OS::Neutron::QoSBandwidthLimitRule": r"""
@mitaka
attributes show
properties max_burst_kbps integer update_allowed {"constraints": [{"range": {"min": 0}}], "default": 0}
properties max_kbps integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties policy string required {"constraints": [{"custom_constraint": "neutron.qos_policy"}]}
properties tenant_id string
type .
@train
properties direction string update_allowed {"constraints": [{"allowed_values": ["egress", "ingress"]}], "default":
 "egress"}
""",
    "OS::Neutron::QoSDscpMarkingRule": r"""
@newton
attributes show
properties dscp_mark integer required update_allowed {"constraints": [{"allowed_values": [0, 8, 10, 12, 14, 16, 18, 20,
 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 46, 48, 56]}]}
properties policy string required {"constraints": [{"custom_constraint": "neutron.qos_policy"}]}
properties tenant_id string
type .
""",
    "OS::Neutron::QoSMinimumBandwidthRule": r"""
@ussuri
attributes show
properties direction string update_allowed {"constraints": [{"allowed_values": ["egress", "ingress"]}], "default":
 "egress"}
properties min_kbps integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties policy string required {"constraints": [{"custom_constraint": "neutron.qos_policy"}]}
properties tenant_id string
type .
""",
    "OS::Neutron::QoSMinimumPacketRateRule": r"""
@zed
attributes show
properties direction string update_allowed {"constraints": [{"allowed_values": ["any", "egress", "ingress"]}],
 "default": "egress"}
properties min_kpps integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties policy string required {"constraints": [{"custom_constraint": "neutron.qos_policy"}]}
properties tenant_id string
type .
""",
    "OS::Neutron::QoSPolicy": r"""
@mitaka
attributes rules
attributes show
properties description string update_allowed
properties name string update_allowed
properties shared boolean update_allowed {"default": false}
properties tenant_id string
type .
""",
    "OS::Neutron::Quota": r"""
@ocata
attributes show
properties floatingip integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties network integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties port integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties project string required {"constraints": [{"custom_constraint": "keystone.project"}]}
properties router integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties security_group integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties security_group_rule integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties subnet integer update_allowed {"constraints": [{"range": {"min": -1}}]}
type .
@stein
properties rbac_policy integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties subnetpool integer update_allowed {"constraints": [{"range": {"min": -1}}]}
""",
    "OS::Neutron::RBACPolicy": r"""
@mitaka
attributes show
properties action string required
properties object_id string required
properties object_type string required
properties target_tenant string required update_allowed
properties tenant_id string
type .
@queens
properties action string required {"constraints": [{"allowed_values": ["access_as_shared", "access_as_external"]}]}
properties object_type string required {"constraints": [{"allowed_values": ["network", "qos_policy"]}]}
@gazpacho
properties object_type string required {"constraints": [{"allowed_values": ["network", "qos_policy", "security_group",
 "address_scope", "subnetpool"]}]}
""",
    "OS::Neutron::Router": r"""
@icehouse
attributes admin_state_up
attributes external_gateway_info
attributes name
attributes show
attributes status
attributes tenant_id
properties admin_state_up boolean update_allowed {"default": true}
properties external_gateway_info map update_allowed
properties external_gateway_info.enable_snat boolean update_allowed
properties external_gateway_info.network string required update_allowed
properties l3_agent_id string update_allowed
properties name string update_allowed
properties value_specs map update_allowed {"default": {}}
type .
@kilo
properties distributed boolean
properties ha boolean
properties l3_agent_id string update_allowed {"status": "deprecated"}
properties l3_agent_ids list update_allowed
properties l3_agent_ids.* string
@mitaka
properties external_gateway_info.external_fixed_ips list update_allowed
properties external_gateway_info.external_fixed_ips.* map
properties external_gateway_info.external_fixed_ips.*.ip_address string {"constraints": [{"custom_constraint":
 "ip_addr"}]}
properties external_gateway_info.external_fixed_ips.*.subnet string {"constraints": [{"custom_constraint":
 "neutron.subnet"}]}
properties l3_agent_id string dropped update_allowed {"status": "hidden"}
@pike
properties tags list update_allowed
properties tags.* string
@zed
properties availability_zone_hints list update_allowed
@epoxy
properties tenant_id string
""",
    "OS::Neutron::RouterGateway": r"""
@icehouse
properties network_id string required
properties router_id string required
type . {"status": "deprecated"}
@juno
properties network string
properties network_id string {"status": "deprecated"}
@kilo
properties network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties network_id string {"constraints": [{"custom_constraint": "neutron.network"}], "status": "deprecated"}
properties router_id string required {"constraints": [{"custom_constraint": "neutron.router"}]}
@liberty
attributes show
properties network_id string {"becomes": "network", "constraints": [{"custom_constraint": "neutron.network"}], "status":
 "deprecated"}
type . {"status": "hidden"}
@pike
properties network_id string {"becomes": "network", "constraints": [{"custom_constraint": "neutron.network"}], "status":
 "hidden"}
""",
    "OS::Neutron::RouterInterface": r"""
@icehouse
properties port_id string
properties router_id string required
properties subnet_id string
type .
@juno
properties subnet string
properties subnet_id string {"status": "deprecated"}
@kilo
properties port string {"constraints": [{"custom_constraint": "neutron.port"}]}
properties port_id string {"constraints": [{"custom_constraint": "neutron.port"}], "status": "deprecated"}
properties router string {"constraints": [{"custom_constraint": "neutron.router"}]}
properties router_id string {"constraints": [{"custom_constraint": "neutron.router"}], "status": "deprecated"}
properties subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties subnet_id string {"constraints": [{"custom_constraint": "neutron.subnet"}], "status": "deprecated"}
@liberty
attributes show
properties port_id string {"becomes": "port", "constraints": [{"custom_constraint": "neutron.port"}], "status":
 "deprecated"}
properties router string required {"constraints": [{"custom_constraint": "neutron.router"}]}
properties router_id string {"becomes": "router", "constraints": [{"custom_constraint": "neutron.router"}], "status":
 "deprecated"}
properties subnet_id string {"becomes": "subnet", "constraints": [{"custom_constraint": "neutron.subnet"}], "status":
 "hidden"}
@mitaka
properties port_id string {"becomes": "port", "constraints": [{"custom_constraint": "neutron.port"}], "status":
 "hidden"}
properties router_id string {"becomes": "router", "constraints": [{"custom_constraint": "neutron.router"}], "status":
 "hidden"}
""",
    "OS::Neutron::SecurityGroup": r"""
@icehouse
properties description string update_allowed
properties name string update_allowed
properties rules list update_allowed {"default": []}
properties rules.* map
properties rules.*.direction string {"constraints": [{"allowed_values": ["ingress", "egress"]}], "default": "ingress"}
properties rules.*.ethertype string {"constraints": [{"allowed_values": ["IPv4", "IPv6"]}], "default": "IPv4"}
properties rules.*.port_range_max integer
properties rules.*.port_range_min integer
properties rules.*.protocol string
properties rules.*.remote_group_id string
properties rules.*.remote_ip_prefix string
properties rules.*.remote_mode string {"constraints": [{"allowed_values": ["remote_ip_prefix", "remote_group_id"]}],
 "default": "remote_ip_prefix"}
type .
@liberty
attributes show
properties rules.*.port_range_max integer {"constraints": [{"range": {"max": 65535, "min": 0}}]}
properties rules.*.port_range_min integer {"constraints": [{"range": {"max": 65535, "min": 0}}]}
properties rules.*.remote_ip_prefix string {"constraints": [{"custom_constraint": "net_cidr"}]}
@newton
properties rules.*.remote_group_id string {"constraints": [{"custom_constraint": "neutron.security_group"}]}
@hibiscus
properties rules.*.description string
properties rules.*.protocol string {"constraints": [{"allowed_values": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73,
 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102,
 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126,
 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150,
 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174,
 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198,
 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222,
 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246,
 247, 248, 249, 250, 251, 252, 253, 254, 255, "ah", "dccp", "egp", "esp", "gre", "icmp", "icmpv6", "igmp", "ipv6-encap",
 "ipv6-frag", "ipv6-icmp", "ipv6-nonxt", "ipv6-opts", "ipv6-route", "ospf", "pgm", "rsvp", "sctp", "tcp", "udp",
 "udplite", "vrrp"]}]}
properties stateful boolean update_allowed
""",
    "OS::Neutron::SecurityGroupRule": r"""
@newton
attributes show
properties description string
properties direction string {"constraints": [{"allowed_values": ["ingress", "egress"]}], "default": "ingress"}
properties ethertype string {"constraints": [{"allowed_values": ["IPv4", "IPv6"]}], "default": "IPv4"}
properties port_range_max integer {"constraints": [{"range": {"max": 65535, "min": 0}}]}
properties port_range_min integer {"constraints": [{"range": {"max": 65535, "min": 0}}]}
properties protocol string {"constraints": [{"allowed_values": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45,
 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75,
 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103,
 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127,
 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151,
 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175,
 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199,
 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223,
 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247,
 248, 249, 250, 251, 252, 253, 254, 255, "ah", "dccp", "egp", "esp", "gre", "icmp", "icmpv6", "igmp", "ipv6-encap",
 "ipv6-frag", "ipv6-icmp", "ipv6-nonxt", "ipv6-opts", "ipv6-route", "ospf", "pgm", "rsvp", "sctp", "tcp", "udp",
 "udplite", "vrrp"]}], "default": "tcp"}
properties remote_group string {"constraints": [{"custom_constraint": "neutron.security_group"}]}
properties remote_ip_prefix string {"constraints": [{"custom_constraint": "net_cidr"}]}
properties security_group string required {"constraints": [{"custom_constraint": "neutron.security_group"}]}
type .
""",
    "OS::Neutron::Segment": r"""
@pike
attributes show
properties description string update_allowed
properties name string update_allowed
properties network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties network_type string required {"constraints": [{"allowed_values": ["local", "vlan", "vxlan", "gre", "geneve",
 "flat"]}]}
properties physical_network string
properties segmentation_id integer {"constraints": [{"range": {"min": 1}}]}
type .
""",
    "OS::Neutron::Subnet": r"""
@icehouse
attributes allocation_pools
attributes cidr
attributes dns_nameservers
attributes enable_dhcp
attributes gateway_ip
attributes host_routes
attributes ip_version
attributes name
attributes network_id
attributes show
attributes tenant_id
properties allocation_pools list
properties allocation_pools.* map
properties allocation_pools.*.end string required
properties allocation_pools.*.start string required
properties cidr string required
properties dns_nameservers list update_allowed {"default": []}
properties enable_dhcp boolean update_allowed {"default": true}
properties gateway_ip string update_allowed
properties host_routes list
properties host_routes.* map
properties host_routes.*.destination string required
properties host_routes.*.nexthop string required
properties ip_version integer {"constraints": [{"allowed_values": [4, 6]}], "default": 4}
properties name string update_allowed
properties network_id string required
properties tenant_id string
properties value_specs map update_allowed {"default": {}}
type .
@juno
properties network string
properties network_id string {"status": "deprecated"}
@kilo
properties allocation_pools list update_allowed
properties host_routes list update_allowed
properties ipv6_address_mode string {"constraints": [{"allowed_values": ["dhcpv6-stateful", "dhcpv6-stateless",
 "slaac"]}]}
properties ipv6_ra_mode string {"constraints": [{"allowed_values": ["dhcpv6-stateful", "dhcpv6-stateless", "slaac"]}]}
properties network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties network_id string {"constraints": [{"custom_constraint": "neutron.network"}], "status": "deprecated"}
@liberty
properties allocation_pools.*.end string required {"constraints": [{"custom_constraint": "ip_addr"}]}
properties allocation_pools.*.start string required {"constraints": [{"custom_constraint": "ip_addr"}]}
properties cidr string required {"constraints": [{"custom_constraint": "net_cidr"}]}
properties host_routes.*.nexthop string required {"constraints": [{"custom_constraint": "ip_addr"}]}
properties network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
properties network_id string {"becomes": "network", "constraints": [{"custom_constraint": "neutron.network"}], "status":
 "hidden"}
@mitaka
properties cidr string {"constraints": [{"custom_constraint": "net_cidr"}]}
properties host_routes.*.destination string required {"constraints": [{"custom_constraint": "net_cidr"}]}
properties prefixlen integer {"constraints": [{"range": {"min": 0}}]}
properties subnetpool string {"constraints": [{"custom_constraint": "neutron.subnetpool"}]}
@pike
properties segment string {"constraints": [{"custom_constraint": "neutron.segment"}]}
properties tags list update_allowed
properties tags.* string
@rocky
properties segment string update_allowed {"constraints": [{"custom_constraint": "neutron.segment"}]}
""",
    "OS::Neutron::SubnetPool": r"""
@mitaka
attributes show
properties address_scope string update_allowed {"constraints": [{"custom_constraint": "neutron.address_scope"}]}
properties default_prefixlen integer update_allowed {"constraints": [{"range": {"min": 0}}]}
properties default_quota integer update_allowed {"constraints": [{"range": {"min": 0}}]}
properties is_default boolean update_allowed {"default": false}
properties max_prefixlen integer update_allowed {"constraints": [{"range": {"min": 0}}]}
properties min_prefixlen integer update_allowed {"constraints": [{"range": {"min": 0}}]}
properties name string update_allowed
properties prefixes list required update_allowed {"constraints": [{"length": {"min": 1}}]}
properties prefixes.* string {"constraints": [{"custom_constraint": "net_cidr"}]}
properties shared boolean {"default": false}
properties tenant_id string
type .
@pike
properties tags list update_allowed
properties tags.* string
""",
    "OS::Neutron::TaaS::TapFlow": r"""
@stein
attributes show
properties description string update_allowed {"default": ""}
properties direction string {"constraints": [{"allowed_values": ["IN", "OUT", "BOTH"]}], "default": "BOTH"}
properties name string update_allowed {"default": ""}
properties port string required {"constraints": [{"custom_constraint": "neutron.port"}]}
properties tap_service string required {"constraints": [{"custom_constraint": "neutron.taas.tap_service"}]}
properties vlan_filter string {"constraints": [{"allowed_pattern": "^([0-9]+(-[0-9]+)?)(,([0-9]+(-[0-9]+)?))*$"}]}
type .
""",
    "OS::Neutron::TaaS::TapService": r"""
@stein
attributes show
properties description string update_allowed {"default": ""}
properties name string update_allowed {"default": ""}
properties port string required {"constraints": [{"custom_constraint": "neutron.port"}]}
type .
""",
    "OS::Neutron::Trunk": r"""
@pike
attributes port_id
attributes show
properties admin_state_up boolean update_allowed
properties description string update_allowed
properties name string update_allowed
properties port string immutable required {"constraints": [{"custom_constraint": "neutron.port"}]}
properties sub_ports list update_allowed
properties sub_ports.* map
properties sub_ports.*.port string required {"constraints": [{"custom_constraint": "neutron.port"}]}
properties sub_ports.*.segmentation_id integer required {"constraints": [{"range": {"max": 4094, "min": 1}}]}
properties sub_ports.*.segmentation_type string required {"constraints": [{"allowed_values": ["vlan"]}]}
type .
""",
    "OS::Neutron::VPNService": r"""
@icehouse
attributes admin_state_up
attributes description
attributes name
attributes router_id
attributes show
attributes status
attributes subnet_id
attributes tenant_id
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed
properties name string update_allowed
properties router_id string required
properties subnet_id string required
type .
@juno
properties subnet string
properties subnet_id string {"status": "deprecated"}
@kilo
properties router string {"constraints": [{"custom_constraint": "neutron.router"}]}
properties router_id string {"constraints": [{"custom_constraint": "neutron.router"}], "status": "deprecated"}
properties subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties subnet_id string {"constraints": [{"custom_constraint": "neutron.subnet"}], "status": "deprecated"}
@liberty
properties router string required {"constraints": [{"custom_constraint": "neutron.router"}]}
properties router_id string {"becomes": "router", "constraints": [{"custom_constraint": "neutron.router"}], "status":
 "deprecated"}
properties subnet string required {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties subnet_id string {"becomes": "subnet", "constraints": [{"custom_constraint": "neutron.subnet"}], "status":
 "hidden"}
@mitaka
properties router_id string {"becomes": "router", "constraints": [{"custom_constraint": "neutron.router"}], "status":
 "hidden"}
""",
    "OS::Nova::Flavor": r"""
@liberty
attributes show
properties disk integer {"default": 0}
properties ephemeral integer {"default": 0}
properties extra_specs map update_allowed
properties ram integer required
properties rxtx_factor number {"default": 1.0}
properties swap integer {"default": 0}
properties vcpus integer required
type .
@mitaka
attributes is_public
properties is_public boolean {"default": true}
@newton
attributes extra_specs
properties flavorid string
properties name string
@ocata
properties tenants list update_allowed {"default": []}
properties tenants.* string {"constraints": [{"custom_constraint": "keystone.project"}]}
""",
    "OS::Nova::FloatingIP": r"""
@icehouse
attributes ip
attributes pool
properties pool string
type .
@liberty
attributes show
@pike
type . {"status": "deprecated"}
@rocky
type . {"status": "hidden"}
""",
    "OS::Nova::FloatingIPAssociation": r"""
@icehouse
properties floating_ip string required
properties server_id string required
type .
@juno
properties floating_ip string required update_allowed
properties server_id string required update_allowed
@kilo
properties server_id string required update_allowed {"constraints": [{"custom_constraint": "nova.server"}]}
@liberty
attributes show
@pike
type . {"status": "deprecated"}
@rocky
type . {"status": "hidden"}
""",
    "OS::Nova::HostAggregate": r"""
@mitaka
attributes show
properties availability_zone string required update_allowed
properties hosts list update_allowed
properties hosts.* string {"constraints": [{"custom_constraint": "nova.host"}]}
properties metadata map update_allowed {"default": {}}
properties name string required update_allowed
type .
@stein
properties availability_zone string update_allowed
""",
    "OS::Nova::KeyPair": r"""
@icehouse
attributes private_key
attributes public_key
properties name string required
properties public_key string
properties save_private_key boolean {"default": false}
type .
@juno
properties name string required {"constraints": [{"length": {"max": 255, "min": 1}}]}
@liberty
attributes show
@ocata
properties type string {"constraints": [{"allowed_values": ["ssh", "x509"]}]}
@pike
properties user string {"constraints": [{"custom_constraint": "keystone.user"}]}
""",
    "OS::Nova::Quota": r"""
@ocata
attributes show
properties cores integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties fixed_ips integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties floating_ips integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties injected_file_content_bytes integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties injected_file_path_bytes integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties injected_files integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties instances integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties key_pairs integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties metadata_items integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties project string required {"constraints": [{"custom_constraint": "keystone.project"}]}
properties ram integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties security_group_rules integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties security_groups integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties server_group_members integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties server_groups integer update_allowed {"constraints": [{"range": {"min": -1}}]}
type .
@ussuri
properties injected_file_content_bytes integer update_allowed {"constraints": [{"range": {"min": -1}}], "status":
 "deprecated"}
properties injected_file_path_bytes integer update_allowed {"constraints": [{"range": {"min": -1}}], "status":
 "deprecated"}
properties injected_files integer update_allowed {"constraints": [{"range": {"min": -1}}], "status": "deprecated"}
""",
    "OS::Nova::Server": r"""
@icehouse
attributes accessIPv4
attributes accessIPv6
attributes addresses
attributes first_address
attributes instance_name
attributes networks
attributes show
properties admin_pass string update_allowed
properties admin_user string {"status": "deprecated"}
properties availability_zone string
properties block_device_mapping list
properties block_device_mapping.* map
properties block_device_mapping.*.delete_on_termination boolean
properties block_device_mapping.*.device_name string required
properties block_device_mapping.*.snapshot_id string
properties block_device_mapping.*.volume_id string
properties block_device_mapping.*.volume_size integer
properties config_drive string
properties diskConfig string {"constraints": [{"allowed_values": ["AUTO", "MANUAL"]}]}
properties flavor string required update_allowed
properties flavor_update_policy string update_allowed {"constraints": [{"allowed_values": ["RESIZE", "REPLACE"]}],
 "default": "RESIZE"}
properties image string update_allowed {"constraints": [{"custom_constraint": "glance.image"}]}
properties image_update_policy string update_allowed {"constraints": [{"allowed_values": ["REBUILD", "REPLACE",
 "REBUILD_PRESERVE_EPHEMERAL"]}], "default": "REPLACE"}
properties key_name string {"constraints": [{"custom_constraint": "nova.keypair"}]}
properties metadata map update_allowed
properties name string update_allowed
properties networks list update_allowed
properties networks.* map
properties networks.*.fixed_ip string
properties networks.*.network string
properties networks.*.port string
properties networks.*.uuid string {"status": "deprecated"}
properties personality map {"default": {}}
properties reservation_id string
properties scheduler_hints map
properties security_groups list {"default": []}
properties software_config_transport string {"constraints": [{"allowed_values": ["POLL_SERVER_CFN",
 "POLL_SERVER_HEAT"]}], "default": "POLL_SERVER_CFN"}
properties user_data string {"default": ""}
properties user_data_format string {"constraints": [{"allowed_values": ["HEAT_CFNTOOLS", "RAW", "SOFTWARE_CONFIG"]}],
 "default": "HEAT_CFNTOOLS"}
type .
@juno
attributes first_address {"status": "deprecated"}
attributes name
properties config_drive boolean
properties software_config_transport string {"constraints": [{"allowed_values": ["POLL_SERVER_CFN", "POLL_SERVER_HEAT",
 "POLL_TEMP_URL"]}], "default": "POLL_SERVER_CFN"}
@kilo
attributes console_urls
properties block_device_mapping.*.snapshot_id string {"constraints": [{"custom_constraint": "cinder.snapshot"}]}
properties block_device_mapping.*.volume_id string {"constraints": [{"custom_constraint": "cinder.volume"}]}
properties block_device_mapping_v2 list
properties block_device_mapping_v2.* map
properties block_device_mapping_v2.*.boot_index integer
properties block_device_mapping_v2.*.delete_on_termination boolean
properties block_device_mapping_v2.*.device_name string
properties block_device_mapping_v2.*.device_type string {"constraints": [{"allowed_values": ["cdrom", "disk"]}]}
properties block_device_mapping_v2.*.disk_bus string {"constraints": [{"allowed_values": ["ide", "lame_bus", "scsi",
 "usb", "virtio"]}]}
properties block_device_mapping_v2.*.image_id string {"constraints": [{"custom_constraint": "glance.image"}]}
properties block_device_mapping_v2.*.snapshot_id string {"constraints": [{"custom_constraint": "cinder.snapshot"}]}
properties block_device_mapping_v2.*.swap_size integer
properties block_device_mapping_v2.*.volume_id string {"constraints": [{"custom_constraint": "cinder.volume"}]}
properties block_device_mapping_v2.*.volume_size integer
properties flavor string required update_allowed {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties image_update_policy string update_allowed {"constraints": [{"allowed_values": ["REBUILD", "REPLACE",
 "REBUILD_PRESERVE_EPHEMERAL"]}], "default": "REBUILD"}
properties networks.*.network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties networks.*.port string {"constraints": [{"custom_constraint": "neutron.port"}]}
properties networks.*.uuid string {"constraints": [{"custom_constraint": "neutron.network"}], "status": "deprecated"}
@liberty
attributes first_address {"status": "hidden"}
properties admin_user string {"status": "hidden"}
properties networks.*.fixed_ip string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties networks.*.subnet string
properties networks.*.uuid string {"becomes": "network", "constraints": [{"custom_constraint": "neutron.network"}],
 "status": "hidden"}
properties software_config_transport string update_allowed {"constraints": [{"allowed_values": ["POLL_SERVER_CFN",
 "POLL_SERVER_HEAT", "POLL_TEMP_URL", "ZAQAR_MESSAGE"]}], "default": "POLL_SERVER_CFN"}
type . snapshots
@mitaka
properties networks.*.floating_ip string
properties networks.*.port_extra_properties map
properties networks.*.port_extra_properties.admin_state_up boolean update_allowed {"default": true}
properties networks.*.port_extra_properties.allowed_address_pairs list
properties networks.*.port_extra_properties.allowed_address_pairs.* map
properties networks.*.port_extra_properties.allowed_address_pairs.*.ip_address string required {"constraints":
 [{"custom_constraint": "net_cidr"}]}
properties networks.*.port_extra_properties.allowed_address_pairs.*.mac_address string {"constraints":
 [{"custom_constraint": "mac_addr"}]}
properties networks.*.port_extra_properties.binding:vnic_type string update_allowed {"constraints": [{"allowed_values":
 ["normal", "direct", "macvtap"]}]}
properties networks.*.port_extra_properties.mac_address string {"constraints": [{"custom_constraint": "mac_addr"}]}
properties networks.*.port_extra_properties.port_security_enabled boolean update_allowed
properties networks.*.port_extra_properties.qos_policy string update_allowed {"constraints": [{"custom_constraint":
 "neutron.qos_policy"}]}
properties networks.*.port_extra_properties.value_specs map update_allowed {"default": {}}
properties user_data string update_allowed {"default": ""}
properties user_data_update_policy string update_allowed {"constraints": [{"allowed_values": ["REPLACE", "IGNORE"]}],
 "default": "REPLACE"}
@newton
properties block_device_mapping_v2.*.image string {"constraints": [{"custom_constraint": "glance.image"}]}
properties block_device_mapping_v2.*.image_id string {"becomes": "image", "constraints": [{"custom_constraint":
 "glance.image"}], "status": "deprecated"}
properties networks.*.port_extra_properties.allowed_address_pairs list update_allowed
@ocata
attributes tags
properties block_device_mapping_v2.*.ephemeral_format string {"constraints": [{"allowed_values": ["ext2", "ext3",
 "ext4", "xfs", "ntfs"]}]}
properties block_device_mapping_v2.*.ephemeral_size integer {"constraints": [{"range": {"min": 1}}]}
properties metadata map update_allowed {"default": {}}
properties networks.*.port_extra_properties.binding:vnic_type string update_allowed {"constraints": [{"allowed_values":
 ["normal", "direct", "macvtap", "direct-physical", "baremetal"]}]}
properties networks.*.port_extra_properties.mac_address string update_allowed {"constraints": [{"custom_constraint":
 "mac_addr"}]}
properties tags list update_allowed
properties tags.* string
@pike
attributes os_collect_config
properties block_device_mapping_v2.*.image_id string {"becomes": "image", "constraints": [{"custom_constraint":
 "glance.image"}], "status": "hidden"}
properties deployment_swift_data map update_allowed {"default": {}}
properties deployment_swift_data.container string {"constraints": [{"length": {"min": 1}}]}
properties deployment_swift_data.object string {"constraints": [{"length": {"min": 1}}]}
properties networks.*.allocate_network string update_allowed {"constraints": [{"allowed_values": ["none", "auto"]}]}
properties networks.*.port_extra_properties.binding:vnic_type string update_allowed {"constraints": [{"allowed_values":
 ["normal", "direct", "macvtap", "direct-physical", "baremetal"]}], "default": "normal"}
properties networks.*.tag string
@stein
properties personality map {"default": {}, "status": "deprecated"}
@train
properties networks.*.port_extra_properties.allowed_address_pairs.*.ip_address string required {"constraints":
 [{"custom_constraint": "ip_or_cidr"}]}
properties networks.*.port_extra_properties.mac_address string {"constraints": [{"custom_constraint": "mac_addr"}]}
@ussuri
attributes accessIPv4 {"status": "deprecated"}
attributes accessIPv6 {"status": "deprecated"}
properties networks.*.port_extra_properties.binding:vnic_type string update_allowed {"constraints": [{"allowed_values":
 ["normal", "direct", "macvtap", "direct-physical", "baremetal", "virtio-forwarder"]}], "default": "normal"}
@victoria
properties networks.*.port_extra_properties.binding:vnic_type string update_allowed {"constraints": [{"allowed_values":
 ["normal", "direct", "macvtap", "direct-physical", "baremetal", "virtio-forwarder", "smart-nic"]}], "default":
 "normal"}
properties networks.*.port_extra_properties.propagate_uplink_status boolean update_allowed
@wallaby
properties networks.*.port_extra_properties.no_fixed_ips boolean update_allowed {"default": false}
@zed
properties user_data_update_policy string update_allowed {"constraints": [{"allowed_values": ["REPLACE", "IGNORE",
 "REBUILD"]}], "default": "REPLACE"}
@epoxy
properties block_device_mapping_v2.*.disk_bus string {"constraints": [{"allowed_values": ["ide", "lame_bus", "sata",
 "scsi", "usb", "virtio"]}]}
@gazpacho
properties block_device_mapping_v2.*.volume_type string {"constraints": [{"custom_constraint": "cinder.vtype"}]}
@hibiscus
properties networks.*.port_extra_properties map update_allowed
""",
    "OS::Nova::ServerGroup": r"""
@juno
properties name string
properties policies list {"constraints": [{"allowed_values": ["anti-affinity", "affinity"]}], "default":
 ["anti-affinity"]}
properties policies.* string
type .
@liberty
attributes show
@pike
properties policies list {"constraints": [{"allowed_values": ["anti-affinity", "affinity", "soft-anti-affinity",
 "soft-affinity"]}], "default": ["anti-affinity"]}
@xena
properties rules map
properties rules.max_server_per_host number
""",
    "OS::Octavia::AvailabilityZone": r"""
@epoxy
attributes availability_zone_profile_id
attributes show
properties availability_zone_profile string required {"constraints": [{"custom_constraint":
 "octavia.availabilityzoneprofile"}]}
properties description string update_allowed {"default": ""}
properties enabled boolean update_allowed {"default": true}
properties name string update_allowed
type .
""",
    "OS::Octavia::AvailabilityZoneProfile": r"""
@epoxy
attributes show
properties availability_zone_data string required update_allowed {"constraints": [{"custom_constraint": "json_string"}]}
properties name string update_allowed
properties provider_name string update_allowed
type .
""",
    "OS::Octavia::Flavor": r"""
@ussuri
attributes flavor_profile_id
attributes show
properties description string update_allowed {"default": ""}
properties enabled boolean update_allowed {"default": true}
properties flavor_profile string required {"constraints": [{"custom_constraint": "octavia.flavorprofile"}]}
properties name string update_allowed
type .
""",
    "OS::Octavia::FlavorProfile": r"""
@ussuri
attributes show
properties flavor_data string required update_allowed
properties name string update_allowed
properties provider_name string update_allowed
type .
@epoxy
properties flavor_data string required update_allowed {"constraints": [{"custom_constraint": "json_string"}]}
""",
    "OS::Octavia::HealthMonitor": r"""
@queens
attributes pools
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties delay integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties expected_codes string update_allowed
properties http_method string update_allowed {"constraints": [{"allowed_values": ["GET", "HEAD", "POST", "PUT",
 "DELETE", "TRACE", "OPTIONS", "CONNECT", "PATCH"]}]}
properties max_retries integer required update_allowed {"constraints": [{"range": {"max": 10, "min": 1}}]}
properties pool string required {"constraints": [{"custom_constraint": "octavia.pool"}]}
properties tenant_id string
properties timeout integer required update_allowed {"constraints": [{"range": {"min": 0}}]}
properties type string required {"constraints": [{"allowed_values": ["PING", "TCP", "HTTP", "HTTPS"]}]}
properties url_path string update_allowed
type .
@stein
properties type string required {"constraints": [{"allowed_values": ["PING", "TCP", "HTTP", "HTTPS", "UDP-CONNECT"]}]}
""",
    "OS::Octavia::L7Policy": r"""
@queens
attributes rules
attributes show
properties action string required update_allowed {"constraints": [{"allowed_values": ["REJECT", "REDIRECT_TO_POOL",
 "REDIRECT_TO_URL"]}]}
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed
properties listener string required {"constraints": [{"custom_constraint": "octavia.listener"}]}
properties name string update_allowed
properties position number update_allowed {"constraints": [{"range": {"min": 1}}]}
properties redirect_pool string update_allowed {"constraints": [{"custom_constraint": "octavia.pool"}]}
properties redirect_url string update_allowed
type .
""",
    "OS::Octavia::L7Rule": r"""
@queens
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties compare_type string required update_allowed {"constraints": [{"allowed_values": ["REGEX", "STARTS_WITH",
 "ENDS_WITH", "CONTAINS", "EQUAL_TO"]}]}
properties invert boolean update_allowed {"default": false}
properties key string update_allowed
properties l7policy string required {"constraints": [{"custom_constraint": "octavia.l7policy"}]}
properties type string required update_allowed {"constraints": [{"allowed_values": ["HOST_NAME", "PATH", "FILE_TYPE",
 "HEADER", "COOKIE"]}]}
properties value string required update_allowed
type .
""",
    "OS::Octavia::Listener": r"""
@queens
attributes default_pool_id
attributes loadbalancers
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties connection_limit integer update_allowed {"constraints": [{"range": {"min": -1}}], "default": -1}
properties default_pool string update_allowed {"constraints": [{"custom_constraint": "octavia.pool"}]}
properties default_tls_container_ref string update_allowed
properties description string update_allowed {"default": ""}
properties loadbalancer string {"constraints": [{"custom_constraint": "octavia.loadbalancer"}]}
properties name string update_allowed
properties protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP", "HTTPS", "TERMINATED_HTTPS",
 "PROXY"]}]}
properties protocol_port integer required {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties sni_container_refs list update_allowed
properties tenant_id string
type .
@stein
properties protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP", "HTTPS", "TERMINATED_HTTPS",
 "PROXY", "UDP"]}]}
@ussuri
properties allowed_cidrs list update_allowed
properties allowed_cidrs.* string {"constraints": [{"custom_constraint": "net_cidr"}]}
@caracal
properties loadbalancer string required {"constraints": [{"custom_constraint": "octavia.loadbalancer"}]}
""",
    "OS::Octavia::LoadBalancer": r"""
@queens
attributes pools
attributes show
attributes vip_address
attributes vip_port_id
attributes vip_subnet_id
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed {"default": ""}
properties name string update_allowed
properties provider string
properties tenant_id string {"constraints": [{"custom_constraint": "keystone.project"}]}
properties vip_address string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties vip_subnet string required {"constraints": [{"custom_constraint": "neutron.subnet"}]}
type .
@ussuri
attributes flavor_id
properties flavor string {"constraints": [{"custom_constraint": "octavia.flavor"}]}
@xena
properties availability_zone string
@epoxy
properties availability_zone string {"constraints": [{"custom_constraint": "octavia.availabilityzone"}]}
""",
    "OS::Octavia::Pool": r"""
@queens
attributes healthmonitor_id
attributes listeners
attributes members
attributes show
properties admin_state_up boolean update_allowed {"default": true}
properties description string update_allowed {"default": ""}
properties lb_algorithm string required update_allowed {"constraints": [{"allowed_values": ["ROUND_ROBIN",
 "LEAST_CONNECTIONS", "SOURCE_IP"]}]}
properties listener string {"constraints": [{"custom_constraint": "octavia.listener"}]}
properties loadbalancer string {"constraints": [{"custom_constraint": "octavia.loadbalancer"}]}
properties name string update_allowed
properties protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP", "HTTPS", "TERMINATED_HTTPS",
 "PROXY"]}]}
properties session_persistence map
properties session_persistence.cookie_name string
properties session_persistence.type string required {"constraints": [{"allowed_values": ["SOURCE_IP", "HTTP_COOKIE",
 "APP_COOKIE"]}]}
type .
@stein
properties protocol string required {"constraints": [{"allowed_values": ["TCP", "HTTP", "HTTPS", "TERMINATED_HTTPS",
 "PROXY", "UDP"]}]}
@ussuri
properties lb_algorithm string required update_allowed {"constraints": [{"allowed_values": ["ROUND_ROBIN",
 "LEAST_CONNECTIONS", "SOURCE_IP", "SOURCE_IP_PORT"]}]}
properties tls_enabled boolean update_allowed {"default": false}
@yoga
properties session_persistence map update_allowed
""",
    "OS::Octavia::PoolMember": r"""
@queens
attributes show
properties address string required {"constraints": [{"custom_constraint": "ip_addr"}]}
properties admin_state_up boolean update_allowed {"default": true}
properties monitor_address string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties monitor_port integer {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties pool string required {"constraints": [{"custom_constraint": "octavia.pool"}]}
properties protocol_port integer required {"constraints": [{"range": {"max": 65535, "min": 1}}]}
properties subnet string {"constraints": [{"custom_constraint": "neutron.subnet"}]}
properties weight integer update_allowed {"constraints": [{"range": {"max": 256, "min": 0}}], "default": 1}
type .
@train
properties tags list update_allowed
""",
    "OS::Octavia::Quota": r"""
@ussuri
attributes show
properties healthmonitor integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties listener integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties loadbalancer integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties member integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties pool integer update_allowed {"constraints": [{"range": {"min": -1}}]}
properties project string required {"constraints": [{"custom_constraint": "keystone.project"}]}
type .
""",
    "OS::Sahara::Cluster": r"""
@juno
attributes info
attributes status
properties cluster_template_id string required
properties hadoop_version string required
properties image string {"constraints": [{"custom_constraint": "glance.image"}]}
properties key_name string {"constraints": [{"custom_constraint": "nova.keypair"}]}
properties name string
properties neutron_management_network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties plugin_name string required
type .
@kilo
properties default_image_id string {"constraints": [{"custom_constraint": "sahara.image"}]}
properties image string {"constraints": [{"custom_constraint": "glance.image"}], "status": "deprecated"}
@liberty
attributes show
properties plugin_name string required {"constraints": [{"custom_constraint": "sahara.plugin"}]}
properties use_autoconfig boolean
@mitaka
properties image string {"becomes": "default_image_id", "constraints": [{"custom_constraint": "glance.image"}],
 "status": "hidden"}
properties shares list
properties shares.* map
properties shares.*.access_level string {"constraints": [{"allowed_values": ["rw", "ro"]}], "default": "rw"}
properties shares.*.id string required
properties shares.*.path string
@ocata
properties cluster_template_id string required {"constraints": [{"custom_constraint": "sahara.cluster_template"}]}
@queens
properties name string {"constraints": [{"length": {"max": 80, "min": 1}}, {"allowed_pattern":
 "^(([a-zA-Z]|[a-zA-Z][a-zA-Z0-9\\-]*[a-zA-Z0-9])\\.)*([A-Za-z]|[A-Za-z][A-Za-z0-9\\-]*[A-Za-z0-9])$"}]}
properties neutron_management_network string required {"constraints": [{"custom_constraint": "neutron.network"}]}
@caracal
type . {"status": "deprecated"}
@dalmatian
-attributes info
-attributes status
-properties cluster_template_id
-properties default_image_id
-properties hadoop_version
-properties image
-properties key_name
-properties name
-properties neutron_management_network
-properties plugin_name
-properties shares
-properties shares.*
-properties shares.*.access_level
-properties shares.*.id
-properties shares.*.path
-properties use_autoconfig
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Sahara::ClusterTemplate": r"""
@juno
properties anti_affinity list
properties anti_affinity.* string
properties cluster_configs map
properties default_image_id string {"constraints": [{"custom_constraint": "glance.image"}]}
properties description string {"default": ""}
properties hadoop_version string required
properties name string {"constraints": [{"length": {"max": 50, "min": 1}}, {"allowed_pattern":
 "^(([a-zA-Z]|[a-zA-Z][a-zA-Z0-9\\-]*[a-zA-Z0-9])\\.)*([A-Za-z]|[A-Za-z][A-Za-z0-9\\-]*[A-Za-z0-9])$"}]}
properties neutron_management_network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties node_groups list
properties node_groups.* map
properties node_groups.*.count integer required {"constraints": [{"range": {"min": 1}}]}
properties node_groups.*.name string required
properties node_groups.*.node_group_template_id string required
properties plugin_name string required
type .
@kilo
properties default_image_id string {"constraints": [{"custom_constraint": "sahara.image"}]}
@liberty
attributes show
properties anti_affinity list update_allowed
properties cluster_configs map update_allowed
properties default_image_id string update_allowed {"constraints": [{"custom_constraint": "sahara.image"}]}
properties description string update_allowed {"default": ""}
properties hadoop_version string required update_allowed
properties name string update_allowed {"constraints": [{"length": {"max": 50, "min": 1}}, {"allowed_pattern":
 "^(([a-zA-Z]|[a-zA-Z][a-zA-Z0-9\\-]*[a-zA-Z0-9])\\.)*([A-Za-z]|[A-Za-z][A-Za-z0-9\\-]*[A-Za-z0-9])$"}]}
properties neutron_management_network string update_allowed {"constraints": [{"custom_constraint": "neutron.network"}]}
properties node_groups list update_allowed
properties plugin_name string required update_allowed {"constraints": [{"custom_constraint": "sahara.plugin"}]}
properties use_autoconfig boolean
@mitaka
properties shares list update_allowed
properties shares.* map
properties shares.*.access_level string {"constraints": [{"allowed_values": ["rw", "ro"]}], "default": "rw"}
properties shares.*.id string required
properties shares.*.path string
@caracal
type . {"status": "deprecated"}
@dalmatian
-properties anti_affinity
-properties anti_affinity.*
-properties cluster_configs
-properties default_image_id
-properties description
-properties hadoop_version
-properties name
-properties neutron_management_network
-properties node_groups
-properties node_groups.*
-properties node_groups.*.count
-properties node_groups.*.name
-properties node_groups.*.node_group_template_id
-properties plugin_name
-properties shares
-properties shares.*
-properties shares.*.access_level
-properties shares.*.id
-properties shares.*.path
-properties use_autoconfig
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Sahara::DataSource": r"""
@liberty
attributes show
properties credentials map update_allowed
properties credentials.password string required
properties credentials.user string required
properties description string update_allowed {"default": ""}
properties name string update_allowed
properties type string required update_allowed {"constraints": [{"allowed_values": ["swift", "hdfs", "maprfs"]}]}
properties url string required update_allowed
type .
@mitaka
properties type string required update_allowed {"constraints": [{"allowed_values": ["swift", "hdfs", "maprfs",
 "manila"]}]}
@caracal
type . {"status": "deprecated"}
@dalmatian
-properties credentials
-properties credentials.password
-properties credentials.user
-properties description
-properties name
-properties type
-properties url
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Sahara::ImageRegistry": r"""
@mitaka
attributes show
properties description string update_allowed {"default": ""}
properties image string required {"constraints": [{"custom_constraint": "glance.image"}]}
properties tags list update_allowed {"default": []}
properties tags.* string
properties username string required update_allowed
type .
@caracal
type . {"status": "deprecated"}
@dalmatian
-properties description
-properties image
-properties tags
-properties tags.*
-properties username
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Sahara::Job": r"""
@ocata
attributes default_execution_url
attributes executions
attributes show
properties default_execution_data map update_allowed
properties default_execution_data.args list {"default": []}
properties default_execution_data.args.* string
properties default_execution_data.cluster string required {"constraints": [{"custom_constraint": "sahara.cluster"}]}
properties default_execution_data.configs map {"default": {}}
properties default_execution_data.input string {"constraints": [{"custom_constraint": "sahara.data_source"}]}
properties default_execution_data.interface map {"default": {}}
properties default_execution_data.is_public boolean {"default": false}
properties default_execution_data.output string {"constraints": [{"custom_constraint": "sahara.data_source"}]}
properties default_execution_data.params map {"default": {}}
properties description string update_allowed
properties is_protected boolean update_allowed {"default": false}
properties is_public boolean update_allowed {"default": false}
properties libs list {"default": []}
properties libs.* string {"constraints": [{"custom_constraint": "sahara.job_binary"}]}
properties mains list {"constraints": [{"length": {"max": 1}}], "default": []}
properties mains.* string {"constraints": [{"custom_constraint": "sahara.job_binary"}]}
properties name string update_allowed {"constraints": [{"length": {"max": 50, "min": 1}}, {"allowed_pattern":
 "^[a-zA-Z0-9][a-zA-Z0-9\\-_\\.]*$"}]}
properties type string required {"constraints": [{"custom_constraint": "sahara.job_type"}]}
type .
@caracal
type . {"status": "deprecated"}
@dalmatian
-attributes default_execution_url
-attributes executions
-properties default_execution_data
-properties default_execution_data.args
-properties default_execution_data.args.*
-properties default_execution_data.cluster
-properties default_execution_data.configs
-properties default_execution_data.input
-properties default_execution_data.interface
-properties default_execution_data.is_public
-properties default_execution_data.output
-properties default_execution_data.params
-properties description
-properties is_protected
-properties is_public
-properties libs
-properties libs.*
-properties mains
-properties mains.*
-properties name
-properties type
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Sahara::JobBinary": r"""
@mitaka
attributes show
properties credentials map update_allowed
properties credentials.password string required
properties credentials.user string required
properties description string update_allowed {"default": ""}
properties name string update_allowed
properties url string required update_allowed
type .
@caracal
type . {"status": "deprecated"}
@dalmatian
-properties credentials
-properties credentials.password
-properties credentials.user
-properties description
-properties name
-properties url
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Sahara::NodeGroupTemplate": r"""
@juno
properties description string {"default": ""}
properties flavor string required
properties floating_ip_pool string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties hadoop_version string required
properties name string {"constraints": [{"length": {"max": 50, "min": 1}}, {"allowed_pattern":
 "^(([a-zA-Z]|[a-zA-Z][a-zA-Z0-9\\-]*[a-zA-Z0-9])\\.)*([A-Za-z]|[A-Za-z][A-Za-z0-9\\-]*[A-Za-z0-9])$"}]}
properties node_configs map
properties node_processes list required {"constraints": [{"length": {"min": 1}}]}
properties node_processes.* string
properties plugin_name string required
properties volumes_per_node integer {"constraints": [{"range": {"min": 0}}]}
properties volumes_size integer {"constraints": [{"range": {"min": 1}}]}
type .
@kilo
properties auto_security_group boolean
properties availability_zone string
properties flavor string required {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties floating_ip_pool string
properties image_id string {"constraints": [{"custom_constraint": "sahara.image"}]}
properties security_groups list
properties security_groups.* string
properties volume_type string {"constraints": [{"custom_constraint": "cinder.vtype"}]}
properties volumes_availability_zone string
@liberty
attributes show
properties is_proxy_gateway boolean
properties plugin_name string required {"constraints": [{"custom_constraint": "sahara.plugin"}]}
properties use_autoconfig boolean
properties volume_local_to_instance boolean
@mitaka
properties auto_security_group boolean update_allowed
properties availability_zone string update_allowed
properties description string update_allowed {"default": ""}
properties flavor string required update_allowed {"constraints": [{"custom_constraint": "nova.flavor"}]}
properties floating_ip_pool string update_allowed
properties hadoop_version string required update_allowed
properties image_id string update_allowed {"constraints": [{"custom_constraint": "sahara.image"}]}
properties is_proxy_gateway boolean update_allowed
properties name string update_allowed {"constraints": [{"length": {"max": 50, "min": 1}}, {"allowed_pattern":
 "^(([a-zA-Z]|[a-zA-Z][a-zA-Z0-9\\-]*[a-zA-Z0-9])\\.)*([A-Za-z]|[A-Za-z][A-Za-z0-9\\-]*[A-Za-z0-9])$"}]}
properties node_configs map update_allowed
properties node_processes list required update_allowed {"constraints": [{"length": {"min": 1}}]}
properties plugin_name string required update_allowed {"constraints": [{"custom_constraint": "sahara.plugin"}]}
properties security_groups list update_allowed
properties shares list update_allowed
properties shares.* map
properties shares.*.access_level string {"constraints": [{"allowed_values": ["rw", "ro"]}], "default": "rw"}
properties shares.*.id string required
properties shares.*.path string
properties use_autoconfig boolean update_allowed
properties volume_local_to_instance boolean update_allowed
properties volume_type string update_allowed {"constraints": [{"custom_constraint": "cinder.vtype"}]}
properties volumes_availability_zone string update_allowed
properties volumes_per_node integer update_allowed {"constraints": [{"range": {"min": 0}}]}
properties volumes_size integer update_allowed {"constraints": [{"range": {"min": 1}}]}
@pike
properties volumes_per_node integer update_allowed {"constraints": [{"range": {"min": 0}}], "default": 0}
@caracal
type . {"status": "deprecated"}
@dalmatian
-properties auto_security_group
-properties availability_zone
-properties description
-properties flavor
-properties floating_ip_pool
-properties hadoop_version
-properties image_id
-properties is_proxy_gateway
-properties name
-properties node_configs
-properties node_processes
-properties node_processes.*
-properties plugin_name
-properties security_groups
-properties security_groups.*
-properties shares
-properties shares.*
-properties shares.*.access_level
-properties shares.*.id
-properties shares.*.path
-properties use_autoconfig
-properties volume_local_to_instance
-properties volume_type
-properties volumes_availability_zone
-properties volumes_per_node
-properties volumes_size
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Senlin::Cluster": r"""
@mitaka
attributes desired_capacity
attributes max_size
attributes metadata
attributes min_size
attributes name
attributes nodes
attributes show
properties desired_capacity integer update_allowed {"default": 0}
properties max_size integer update_allowed {"constraints": [{"range": {"min": -1}}], "default": -1}
properties metadata map update_allowed
properties min_size integer update_allowed {"constraints": [{"range": {"min": 0}}], "default": 0}
properties name string update_allowed
properties profile string required update_allowed {"constraints": [{"custom_constraint": "senlin.profile"}]}
properties timeout integer update_allowed {"constraints": [{"range": {"min": 0}}]}
type .
@ocata
attributes collect
attributes policies
properties metadata map update_allowed {"default": {}}
properties policies list update_allowed {"default": []}
properties policies.* map
properties policies.*.enabled boolean {"default": true}
properties policies.*.policy string required {"constraints": [{"custom_constraint": "senlin.policy"}]}
type . open_attributes
@caracal
type . open_attributes {"status": "deprecated"}
@dalmatian
-attributes collect
-attributes desired_capacity
-attributes max_size
-attributes metadata
-attributes min_size
-attributes name
-attributes nodes
-attributes policies
-properties desired_capacity
-properties max_size
-properties metadata
-properties min_size
-properties name
-properties policies
-properties policies.*
-properties policies.*.enabled
-properties policies.*.policy
-properties profile
-properties timeout
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Senlin::Node": r"""
@mitaka
attributes cluster_id
attributes details
attributes show
properties metadata map update_allowed
properties name string update_allowed
properties profile string required update_allowed {"constraints": [{"custom_constraint": "senlin.profile"}]}
type .
@ocata
properties cluster string update_allowed {"constraints": [{"custom_constraint": "senlin.cluster"}]}
@caracal
type . {"status": "deprecated"}
@dalmatian
-attributes cluster_id
-attributes details
-properties cluster
-properties metadata
-properties name
-properties profile
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Senlin::Policy": r"""
@mitaka
attributes show
properties bindings list update_allowed
properties bindings.* map
properties bindings.*.cluster string required {"constraints": [{"custom_constraint": "senlin.cluster"}]}
properties bindings.*.enabled boolean {"default": true}
properties name string update_allowed
properties properties map
properties type string required {"constraints": [{"custom_constraint": "senlin.policy_type"}]}
type .
@caracal
type . {"status": "deprecated"}
@dalmatian
-properties bindings
-properties bindings.*
-properties bindings.*.cluster
-properties bindings.*.enabled
-properties name
-properties properties
-properties type
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Senlin::Profile": r"""
@mitaka
attributes show
properties metadata map update_allowed
properties name string update_allowed
properties properties map
properties type string required {"constraints": [{"custom_constraint": "senlin.profile_type"}]}
type .
@caracal
type . {"status": "deprecated"}
@dalmatian
-properties metadata
-properties name
-properties properties
-properties type
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Senlin::Receiver": r"""
@mitaka
attributes channel
attributes show
properties action string required {"constraints": [{"allowed_values": ["CLUSTER_SCALE_OUT", "CLUSTER_SCALE_IN"]}]}
properties cluster string required {"constraints": [{"custom_constraint": "senlin.cluster"}]}
properties name string
properties params map
properties type string {"constraints": [{"allowed_values": ["webhook"]}], "default": "webhook"}
type .
@caracal
type . {"status": "deprecated"}
@dalmatian
-attributes channel
-properties action
-properties cluster
-properties name
-properties params
-properties type
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Swift::Container": r"""
@icehouse
attributes BytesUsed
attributes DomainName
attributes HeadContainer
attributes ObjectCount
attributes RootURL
attributes WebsiteURL
properties X-Account-Meta map {"default": {}}
properties X-Container-Meta map {"default": {}}
properties X-Container-Read string
properties X-Container-Write string
properties name string
type . open_attributes
@juno
type .
@kilo
properties PurgeOnDelete boolean {"default": false}
@liberty
attributes show
""",
    "OS::Trove::Cluster": r"""
@kilo
attributes instances
attributes ip
properties datastore_type string required {"constraints": [{"length": {"max": 255}}]}
properties datastore_version string required {"constraints": [{"length": {"max": 255}}]}
properties instances list required
properties instances.* map
properties instances.*.flavor string required {"constraints": [{"custom_constraint": "trove.flavor"}]}
properties instances.*.volume_size integer required {"constraints": [{"range": {"max": 150, "min": 1}}]}
properties name string {"constraints": [{"length": {"max": 255}}]}
type .
@liberty
attributes show
@queens
properties instances.*.networks list {"default": []}
properties instances.*.networks.* map
properties instances.*.networks.*.fixed_ip string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties instances.*.networks.*.network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties instances.*.networks.*.port string {"constraints": [{"custom_constraint": "neutron.port"}]}
@ussuri
properties instances.*.availability_zone string
""",
    "OS::Trove::Instance": r"""
@icehouse
attributes hostname
attributes href
properties availability_zone string
properties databases list {"default": []}
properties databases.* map
properties databases.*.character_set string {"default": "utf8"}
properties databases.*.collate string {"default": "utf8_general_ci"}
properties databases.*.name string required {"constraints": [{"length": {"max": 64}}, {"allowed_pattern":
 "[a-zA-Z0-9_]+[a-zA-Z0-9_@?#\\s]*[a-zA-Z0-9_]+"}]}
properties flavor string required
properties name string required {"constraints": [{"length": {"max": 255}}]}
properties restore_point string
properties size integer required {"constraints": [{"range": {"max": 150, "min": 1}}]}
properties users list {"default": []}
properties users.* map
properties users.*.databases list required
properties users.*.databases.* string
properties users.*.host string {"default": "%"}
properties users.*.name string required {"constraints": [{"length": {"max": 16}}, {"allowed_pattern":
 "[a-zA-Z0-9_]+[a-zA-Z0-9_@?#\\s]*[a-zA-Z0-9_]+"}]}
properties users.*.password string required {"constraints": [{"allowed_pattern":
 "[a-zA-Z0-9_]+[a-zA-Z0-9_@?#\\s]*[a-zA-Z0-9_]+"}]}
type .
@juno
properties datastore_type string {"constraints": [{"length": {"max": 255}}]}
properties datastore_version string {"constraints": [{"length": {"max": 255}}]}
properties name string {"constraints": [{"length": {"max": 255}}]}
properties networks list {"default": []}
properties networks.* map
properties networks.*.fixed_ip string
properties networks.*.network string
properties networks.*.port string
properties users.*.databases list required {"constraints": [{"length": {"min": 1}}]}
@kilo
properties flavor string required {"constraints": [{"custom_constraint": "trove.flavor"}]}
properties networks.*.network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties networks.*.port string {"constraints": [{"custom_constraint": "neutron.port"}]}
@liberty
attributes show
properties networks.*.fixed_ip string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties replica_count integer
properties replica_of string
@mitaka
properties databases list update_allowed {"default": []}
properties flavor string required update_allowed {"constraints": [{"custom_constraint": "trove.flavor"}]}
properties name string update_allowed {"constraints": [{"length": {"max": 255}}]}
properties size integer required update_allowed {"constraints": [{"range": {"max": 150, "min": 1}}]}
properties users list update_allowed {"default": []}
properties users.*.databases list required update_allowed {"constraints": [{"length": {"min": 1}}]}
properties users.*.host string update_allowed {"default": "%"}
properties users.*.name string required update_allowed {"constraints": [{"length": {"max": 16}}, {"allowed_pattern":
 "[a-zA-Z0-9_]+[a-zA-Z0-9_@?#\\s]*[a-zA-Z0-9_]+"}]}
properties users.*.password string required update_allowed {"constraints": [{"allowed_pattern":
 "[a-zA-Z0-9_]+[a-zA-Z0-9_@?#\\s]*[a-zA-Z0-9_]+"}]}
@newton
properties databases.*.name string required {"constraints": [{"length": {"max": 64}}, {"allowed_pattern":
 "[a-zA-Z0-9_\\-]+[a-zA-Z0-9_@?#\\s\\-]*[a-zA-Z0-9_\\-]+"}]}
""",
    "OS::Vitrage::Template": r"""
@wallaby
attributes show
properties template_file string required
properties template_params map required
type .
@gazpacho
type . {"status": "deprecated"}
@hibiscus
-properties template_file
-properties template_params
type . open_attributes stub {"status": "hidden"}
""",
    "OS::Zaqar::MistralTrigger": r"""
@ocata
attributes show
properties input map update_allowed {"default": {}}
properties params map update_allowed {"default": {}}
properties queue_name string required {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties ttl integer update_allowed {"constraints": [{"range": {"min": 60}}], "default": 220367260800}
properties workflow_id string required update_allowed {"constraints": [{"custom_constraint": "mistral.workflow"}]}
type .
""",
    "OS::Zaqar::Queue": r"""
@liberty
attributes href
attributes queue_id {"status": "deprecated"}
attributes show
properties metadata map update_allowed
properties name string required
type .
@mitaka
attributes queue_id {"status": "hidden"}
@ocata
properties name string {"constraints": [{"length": {"max": 64}}]}
""",
    "OS::Zaqar::SignedQueueURL": r"""
@ocata
attributes expires
attributes methods
attributes paths
attributes project
attributes query_str
attributes show
attributes signature
properties methods list
properties methods.* string {"constraints": [{"allowed_values": ["GET", "DELETE", "PATCH", "POST", "PUT"]}]}
properties paths list
properties queue string required
properties ttl integer
type .
""",
    "OS::Zaqar::Subscription": r"""
@ocata
attributes show
properties options map update_allowed
properties queue_name string required {"constraints": [{"custom_constraint": "zaqar.queue"}]}
properties subscriber string required update_allowed
properties ttl integer update_allowed {"constraints": [{"range": {"min": 60}}], "default": 220367260800}
type .
""",
    "OS::Zun::Container": r"""
@pike
attributes addresses
attributes name
attributes show
properties command string
properties cpu number update_allowed
properties environment map
properties image string required
properties image_driver string {"constraints": [{"allowed_values": ["docker", "glance"]}]}
properties image_pull_policy string {"constraints": [{"allowed_values": ["ifnotpresent", "always", "never"]}]}
properties interactive boolean
properties labels map
properties memory integer update_allowed
properties name string update_allowed
properties restart_policy string
properties workdir string
type .
@queens
properties hints map
properties hostname string
properties mounts list
properties mounts.* map
properties mounts.*.mount_path string required
properties mounts.*.volume_id string {"constraints": [{"custom_constraint": "cinder.volume"}]}
properties mounts.*.volume_size integer
properties security_groups list {"default": []}
@rocky
properties networks list update_allowed
properties networks.* map
properties networks.*.fixed_ip string {"constraints": [{"custom_constraint": "ip_addr"}]}
properties networks.*.network string {"constraints": [{"custom_constraint": "neutron.network"}]}
properties networks.*.port string {"constraints": [{"custom_constraint": "neutron.port"}]}
@ussuri
properties tty boolean
""",
    "engine": r"""
@icehouse
aliases AWS::CloudWatch::Alarm {"to": "OS::Heat::CWLiteAlarm"}
aliases OS::Metering::Alarm {"to": "OS::Ceilometer::Alarm"}
aliases OS::Quantum* {"to": "OS::Neutron*"}
constraints glance.image
constraints neutron.network
constraints nova.flavor
constraints nova.keypair
@juno
-aliases AWS::CloudWatch::Alarm
constraints iso_8601
constraints neutron.port
constraints neutron.router
constraints neutron.subnet
@kilo
constraints cinder.snapshot
constraints cinder.volume
constraints cinder.vtype
constraints nova.server
constraints sahara.image
constraints trove.flavor
@liberty
constraints cinder.backup
constraints cron_expression
constraints designate.domain
constraints ip_addr
constraints keystone.domain
constraints keystone.group
constraints keystone.project
constraints keystone.role
constraints keystone.service
constraints keystone.user
constraints mac_addr
constraints manila.share_network
constraints manila.share_snapshot
constraints manila.share_type
constraints monasca.notification
constraints net_cidr
constraints nova.network
constraints sahara.plugin
constraints timezone
@mitaka
constraints barbican.secret
constraints keystone.region
constraints magnum.baymodel
constraints neutron.address_scope
constraints neutron.lb.provider
constraints neutron.lbaas.listener
constraints neutron.lbaas.loadbalancer
constraints neutron.lbaas.pool
constraints neutron.lbaas.provider
constraints neutron.qos_policy
constraints neutron.subnetpool
constraints nova.host
constraints senlin.cluster
constraints senlin.policy_type
constraints senlin.profile
constraints senlin.profile_type
constraints test_constr
@newton
aliases OS::Ceilometer::Alarm {"to": "OS::Aodh::Alarm"}
aliases OS::Ceilometer::CombinationAlarm {"to": "OS::Aodh::CombinationAlarm"}
aliases OS::Ceilometer::GnocchiAggregationByMetricsAlarm {"to": "OS::Aodh::GnocchiAggregationByMetricsAlarm"}
aliases OS::Ceilometer::GnocchiAggregationByResourcesAlarm {"to": "OS::Aodh::GnocchiAggregationByResourcesAlarm"}
aliases OS::Ceilometer::GnocchiResourcesAlarm {"to": "OS::Aodh::GnocchiResourcesAlarm"}
aliases OS::Metering::Alarm {"to": "OS::Aodh::Alarm"}
constraints barbican.container
constraints cinder.qos_specs
constraints dns_domain
constraints dns_name
constraints expiration
constraints heat.resource_type
constraints mistral.workflow
constraints neutron.security_group
constraints rel_dns_name
@ocata
constraints designate.zone
constraints neutron.flow_classifier
constraints neutron.port_pair
constraints neutron.port_pair_group
constraints sahara.cluster
constraints sahara.cluster_template
constraints sahara.data_source
constraints sahara.job_binary
constraints sahara.job_type
constraints senlin.policy
constraints zaqar.queue
@pike
constraints magnum.cluster_template
constraints neutron.segment
@queens
-constraints heat.resource_type
constraints octavia.l7policy
constraints octavia.listener
constraints octavia.loadbalancer
constraints octavia.pool
@stein
constraints neutron.taas.tap_flow
constraints neutron.taas.tap_service
@train
-constraints designate.domain
constraints ip_or_cidr
@ussuri
constraints blazar.reservation
constraints ironic.node
constraints ironic.portgroup
constraints octavia.flavor
constraints octavia.flavorprofile
@zed
-constraints magnum.baymodel
@caracal
-constraints neutron.lb.provider
@dalmatian
-constraints sahara.cluster
-constraints sahara.cluster_template
-constraints sahara.data_source
-constraints sahara.image
-constraints sahara.job_binary
-constraints sahara.job_type
-constraints sahara.plugin
-constraints senlin.cluster
-constraints senlin.policy
-constraints senlin.policy_type
-constraints senlin.profile
-constraints senlin.profile_type
@epoxy
constraints json_string
constraints octavia.availabilityzone
constraints octavia.availabilityzoneprofile
@flamingo
-constraints monasca.notification
""",
}
